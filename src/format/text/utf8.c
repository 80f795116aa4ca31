#include "format/text/utf8.h"

/* Indexed by a character's size in bytes. */
static const uint32_t smallest_of_size[] = {0, 0, 0x80, 0x800, 0x10000};
static const uint8_t lead_of_size[] = {0, 0, 0xC0, 0xE0, 0xF0};

size_t utf8_read(const char *bytes, size_t length, uint32_t *character)
{
    uint8_t lead = (uint8_t)bytes[0];
    *character = lead;
    if (lead < 0x80)
        return 1;
    size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || size > length)
        return 0;
    uint32_t value = lead - lead_of_size[size];
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        value = value << 6 | (bytes[i] & 0x3F);
    }
    bool surrogate = value >= 0xD800 && value < 0xE000;
    if (value < smallest_of_size[size] || value > 0x10FFFF || surrogate)
        return 0;
    *character = value;
    return size;
}
