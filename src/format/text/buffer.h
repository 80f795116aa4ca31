/* Growable output. Start from {0}. Once an allocation fails, `failed` stays set and additions do
 * nothing, so a writer checks once, at the end. The bytes do not end in a NUL. */
#ifndef FORMAT_TEXT_BUFFER_H
#define FORMAT_TEXT_BUFFER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    char *bytes; /* from malloc: whoever takes them over calls free */
    size_t length;
    size_t capacity;
    bool failed;
} Buffer;

/* Leaves it as {0}. */
void buffer_free(Buffer *buffer);

/* Makes room for `more` bytes past the length. False if the buffer has failed, now or before. */
bool buffer_reserve(Buffer *buffer, size_t more);

static inline void buffer_add_bytes(Buffer *buffer, const void *bytes, size_t length)
{
    bool fits = !buffer->failed && length <= buffer->capacity - buffer->length;
    if (length > 0 && (fits || buffer_reserve(buffer, length))) {
        memcpy(buffer->bytes + buffer->length, bytes, length);
        buffer->length += length;
    }
}

static inline void buffer_add(Buffer *buffer, const char *text)
{
    buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_add_number(Buffer *buffer, uint64_t number);
void buffer_printf(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Adds any bytes as a quoted JSON string that is also safe on a terminal: control characters are
 * escaped, and each byte of invalid UTF-8 becomes U+FFFD. */
void buffer_add_json_bytes(Buffer *buffer, const char *bytes, size_t length);
void buffer_add_json_string(Buffer *buffer, const char *text);

#endif
