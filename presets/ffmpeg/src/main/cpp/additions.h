/* What Java needs of FFmpeg, and only C can write. */
#include <errno.h>
#include <libavutil/error.h>
#include <libavutil/log.h>

/** Undoes av_log_set_callback. */
static inline void av_log_set_default_callback(void) { av_log_set_callback(av_log_default_callback); }

/* These are functions, because the values of errno differ between platforms. */
#define GATUN_ERROR_CODE(name) \
    static inline int AVERROR_##name(void) { return AVERROR(name); }

GATUN_ERROR_CODE(EACCES)
GATUN_ERROR_CODE(EAGAIN)
GATUN_ERROR_CODE(EBADF)
GATUN_ERROR_CODE(EDOM)
GATUN_ERROR_CODE(EEXIST)
GATUN_ERROR_CODE(EFAULT)
GATUN_ERROR_CODE(EFBIG)
GATUN_ERROR_CODE(EILSEQ)
GATUN_ERROR_CODE(EINTR)
GATUN_ERROR_CODE(EINVAL)
GATUN_ERROR_CODE(EIO)
GATUN_ERROR_CODE(ENAMETOOLONG)
GATUN_ERROR_CODE(ENODEV)
GATUN_ERROR_CODE(ENOENT)
GATUN_ERROR_CODE(ENOMEM)
GATUN_ERROR_CODE(ENOSPC)
GATUN_ERROR_CODE(ENOSYS)
GATUN_ERROR_CODE(ENXIO)
GATUN_ERROR_CODE(EPERM)
GATUN_ERROR_CODE(EPIPE)
GATUN_ERROR_CODE(ERANGE)
GATUN_ERROR_CODE(ESPIPE)
GATUN_ERROR_CODE(ETIMEDOUT)
GATUN_ERROR_CODE(EXDEV)

#undef GATUN_ERROR_CODE
