# shellcheck shell=bash
# Runs the steps of .ci/run and .ci/full, and prints the time of each. The step NAME is the function step_NAME.

# run_steps "STEP..." [--list | --from STEP | STEP...]
# The first argument has all the script's steps, and the rest is its command line.
run_steps() {
  local all chosen name
  read -r -a all <<<"$1"
  shift
  local usage="usage: $0 [--list | --from STEP | STEP...], where the steps are: ${all[*]}"
  case ${1:-} in
    '') chosen=("${all[@]}") ;;
    --list)
      printf '%s\n' "${all[@]}"
      return
      ;;
    --from)
      chosen=("${all[@]}")
      while ((${#chosen[@]} > 0)) && [[ ${chosen[0]} != "${*:2}" ]]; do chosen=("${chosen[@]:1}"); done
      ((${#chosen[@]} > 0)) || fail "$usage" 2
      ;;
    *)
      chosen=("$@")
      for name in "$@"; do
        printf '%s\n' "${all[@]}" | grep -Fx -- "$name" >/dev/null || fail "$usage" 2
      done
      ;;
  esac

  times=()
  trap report EXIT
  # `tools` comes first whatever was chosen, because it sets the variables that the others need.
  for step in tools "${chosen[@]}"; do
    printf '\n==== %s\n' "$step"
    began=$SECONDS
    "step_$step"
    times+=("$(time_of "$step" $((SECONDS - began)))")
    echo "==== ${times[-1]}"
  done
  step=
}

time_of() {
  printf '%-18s %3d min %02d s' "$1" $(($2 / 60)) $(($2 % 60))
}

report() {
  [[ -z $step ]] || times+=("$(time_of "$step" $((SECONDS - began)))  FAILED")
  printf '%s\n' '' "${times[@]}" "$(time_of total "$SECONDS")"
  [[ -z $step || $step == tools ]] || echo "To run that step alone: $0 $step. To go on from there: $0 --from $step"
}
