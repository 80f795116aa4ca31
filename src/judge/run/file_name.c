#include "judge/run/file_name.h"

#include <fnmatch.h>
#include <iconv.h>
#include <stdio.h>
#include <string.h>

#include "format/text/utf8.h"

static bool convert(const char *from, const char *path, char converted[PATH_MAX])
{
    iconv_t converter = iconv_open("UTF-8", from);
    if ((intptr_t)converter == -1)
        return false;
    char *in = (char *)path;
    size_t in_left = strlen(path) + 1;
    size_t out_left = PATH_MAX;
    bool done = iconv(converter, &in, &in_left, &converted, &out_left) != (size_t)-1;
    iconv_close(converter);
    return done;
}

/* The syllable that two characters make, or 0. The arithmetic is that of the Unicode Standard's
 * section 3.12. A tail of 0 stands for no final consonant. */
static uint32_t join_hangul(uint32_t first, uint32_t second)
{
    enum { LEAD = 0x1100, VOWEL = 0x1161, TAIL = 0x11A7, SYLLABLE = 0xAC00 };
    enum { LEADS = 19, VOWELS = 21, TAILS = 28 };
    if (first - LEAD < LEADS && second - VOWEL < VOWELS)
        return SYLLABLE + ((first - LEAD) * VOWELS + second - VOWEL) * TAILS;
    bool lacks_tail = first - SYLLABLE < LEADS * VOWELS * TAILS && (first - SYLLABLE) % TAILS == 0;
    return lacks_tail && second > TAIL && second < TAIL + TAILS ? first + second - TAIL : 0;
}

/* Works in place: each letter and each syllable takes three bytes. */
static void compose_hangul(char *text)
{
    char *out = text;
    uint32_t last = 0;
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t character = 0;
        size_t width = utf8_read(text, (size_t)(end - text), &character);
        width = width ? width : 1;
        uint32_t syllable = join_hangul(last, character);
        if (syllable) {
            out[-3] = (char)(0xE0 | syllable >> 12);
            out[-2] = (char)(0x80 | (syllable >> 6 & 0x3F));
            out[-1] = (char)(0x80 | (syllable & 0x3F));
        } else {
            memmove(out, text, width);
            out += width;
        }
        last = syllable ? syllable : character;
        text += width;
    }
    *out = '\0';
}

void file_name_normalize(const char *path, char normal[PATH_MAX])
{
    if (!convert("UTF-8", path, normal) && !convert("CP949", path, normal))
        snprintf(normal, PATH_MAX, "%s", path);
    compose_hangul(normal);
}

static bool matches_any(const char *name, const char *const *patterns)
{
    while (*patterns && fnmatch(*patterns, name, 0) != 0)
        patterns++;
    return *patterns != NULL;
}

bool file_name_is_litter(const char *name)
{
    return matches_any(name, (const char *[]){"__MACOSX", ".DS_Store", "._*", "Thumbs.db",
                                              "desktop.ini", ".git", NULL});
}

bool file_name_is_clutter(const char *name)
{
    return matches_any(name, (const char *[]){".?*", "__pycache__", "venv", "site-packages",
                                              "node_modules", "CMakeFiles", "cmake-build-*",
                                              "tempCodeRunnerFile.*", "module-info.java", NULL});
}
