# shellcheck shell=bash
# Sourced by the top cppbuild.sh. This module is Java alone, over other presets.
