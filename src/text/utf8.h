/* One character to and from UTF-8. */
#ifndef TEXT_UTF8_H
#define TEXT_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_MAX_BYTES = 4, REPLACEMENT_CHARACTER = 0xFFFD };

/* Returns how many of the `length` (at least 1) bytes the first character takes, or 0 if they are
 * invalid or cut short. */
size_t utf8_read(const char *bytes, size_t length, uint32_t *character);

/* Returns how many bytes it wrote. */
size_t utf8_write(uint32_t character, char bytes[UTF8_MAX_BYTES]);

/* Whether printing the character could break a line or command a terminal. */
static inline bool is_control_character(uint32_t character)
{
    return character < 0x20 || (character >= 0x7F && character < 0xA0) || character == 0x2028 ||
           character == 0x2029;
}

#endif
