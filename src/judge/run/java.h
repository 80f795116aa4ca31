/* Java wants a file named after its public class, and is run by the full name of its main class. */
#ifndef JUDGE_RUN_JAVA_H
#define JUDGE_RUN_JAVA_H

#include <stdbool.h>

enum { JAVA_NAME_SIZE = 200 };

typedef struct {
    char file[JAVA_NAME_SIZE];           /* without its extension */
    char main_class[4 * JAVA_NAME_SIZE]; /* with its package */
    bool has_public_class;
} JavaNames;

/* Each name is "Main" unless the source gives another. Both are safe to use in a path or a command,
 * as neither can hold a slash or start with a dash. */
JavaNames java_names(const char *source);

#endif
