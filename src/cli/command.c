#include "cli/command.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

void complain(const char *format, ...)
{
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    for (char *c = message; *c; c++)
        if (iscntrl((unsigned char)*c))
            *c = '?';
    fprintf(stderr, "maxtile: %s\n", message);
}
