#include "format/text/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "format/text/utf8.h"

enum { FIRST_CAPACITY = 512 };

void buffer_free(Buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

bool buffer_reserve(Buffer *buffer, size_t more)
{
    buffer->failed |= more > SIZE_MAX / 2 - buffer->length;
    if (buffer->failed || more <= buffer->capacity - buffer->length)
        return !buffer->failed;
    size_t capacity = buffer->capacity ? buffer->capacity * 2 : FIRST_CAPACITY;
    if (capacity < buffer->length + more)
        capacity = buffer->length + more;
    char *bytes = realloc(buffer->bytes, capacity);
    buffer->failed = !bytes;
    if (bytes) {
        buffer->bytes = bytes;
        buffer->capacity = capacity;
    }
    return !buffer->failed;
}

void buffer_add_number(Buffer *buffer, uint64_t number)
{
    char digits[20];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    buffer_add_bytes(buffer, digits + first, sizeof digits - first);
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    buffer->failed |= length < 0;
    if (!buffer_reserve(buffer, (size_t)length + 1))
        return;
    va_start(arguments, format);
    vsnprintf(buffer->bytes + buffer->length, (size_t)length + 1, format, arguments);
    va_end(arguments);
    buffer->length += (size_t)length;
}

void buffer_add_json_bytes(Buffer *buffer, const char *bytes, size_t length)
{
    buffer_add(buffer, "\"");
    for (size_t at = 0; at < length;) {
        uint32_t character = 0;
        size_t size = utf8_read(bytes + at, length - at, &character);
        if (size == 0)
            buffer_add(buffer, "\\ufffd");
        else if (character == '"' || character == '\\')
            buffer_add_bytes(buffer, (char[]){'\\', bytes[at]}, 2);
        else if (character == '\n')
            buffer_add(buffer, "\\n");
        else if (is_control_character(character))
            buffer_printf(buffer, "\\u%04x", (unsigned)character);
        else
            buffer_add_bytes(buffer, bytes + at, size);
        at += size ? size : 1;
    }
    buffer_add(buffer, "\"");
}

void buffer_add_json_string(Buffer *buffer, const char *text)
{
    buffer_add_json_bytes(buffer, text, strlen(text));
}
