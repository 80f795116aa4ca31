#include <stdio.h>
#include <stdlib.h>

#include "cross/check.h"
#include "maxtile.h"

void suite_register(const char *name, void (*add_tests)(TCase *tests));

static int passed;

void cross_run(void (*test)(int), int first, int end)
{
    for (int i = first; i < end; i++, passed++)
        test(i);
}

void cross_fail(const char *file, int line)
{
    fprintf(stderr, "%s:%d: assertion failed\n", file, line);
    exit(EXIT_FAILURE);
}

void suite_register(const char *name, void (*add_tests)(TCase *tests))
{
    (void)name;
    add_tests(NULL);
}

int main(void)
{
    printf("%d tests passed, with the %s kernel first\n", passed, maxtile_kernel_name(0));
    return passed > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
