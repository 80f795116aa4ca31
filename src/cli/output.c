#include "cli/output.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/command.h"

bool output_print(Buffer *out)
{
    if (out->failed) {
        complain("out of memory");
        return false;
    }
    if (out->length > 0)
        fwrite(out->bytes, 1, out->length, stdout);
    out->length = 0;
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    complain("cannot write the output: %s", strerror(errno));
    clearerr(stdout); /* or main would complain again */
    return false;
}

static bool takes_escape_codes(int descriptor)
{
    const char *terminal = getenv("TERM");
    return isatty(descriptor) && !(terminal && strcmp(terminal, "dumb") == 0);
}

bool output_takes_colour(void)
{
    const char *no_colour = getenv("NO_COLOR");
    return takes_escape_codes(STDOUT_FILENO) && !(no_colour && *no_colour);
}

bool output_takes_progress(void)
{
    return takes_escape_codes(STDERR_FILENO);
}
