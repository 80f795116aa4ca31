/* The characters of UTF-8, for what must know which are safe to print. */
#ifndef FORMAT_TEXT_UTF8_H
#define FORMAT_TEXT_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_MAX_BYTES = 4 };

/* Returns how many of the `length` (at least 1) bytes the first character takes, or 0 if they are
 * invalid or cut short. */
size_t utf8_read(const char *bytes, size_t length, uint32_t *character);

/* Whether printing the character could break a line or command a terminal. */
static inline bool is_control_character(uint32_t character)
{
    return character < 0x20 || (character >= 0x7F && character < 0xA0) || character == 0x2028 ||
           character == 0x2029;
}

#endif
