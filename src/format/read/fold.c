#include "format/read/fold.h"

#include "format/text/utf8.h"

/* The first entry that fits counts. */
static const struct {
    uint32_t first;
    uint32_t last;
    const char *plain;
} look_alikes[] = {
    {0x000B, 0x000D, "\n"}, /* vertical tab, form feed and carriage return */
    {0x001A, 0x001A, ""},   /* the end-of-file mark of DOS */
    {0x0085, 0x0085, "\n"}, /* next line */
    {0x00A0, 0x00A0, " "},  /* no-break space */
    {0x00B7, 0x00B7, "."},  /* middle dot */
    {0x2000, 0x200A, " "},  /* spaces of fixed widths */
    {0x200B, 0x200F, ""},   /* marks without width */
    {0x2010, 0x2015, "-"},  /* dashes */
    {0x2028, 0x2029, "\n"}, /* line and paragraph separators */
    {0x202F, 0x202F, " "},  /* narrow no-break space */
    {0x2212, 0x2212, "-"},  /* minus */
    {0x2500, 0x2501, "-"},  /* box drawing: level lines, */
    {0x2550, 0x2550, "="},  /* double ones, */
    {0x2502, 0x2503, "|"},  /* upright lines, */
    {0x2551, 0x2551, "|"},  /* double ones, */
    {0x2504, 0x2570, "+"},  /* and corners */
    {0x3000, 0x3000, " "},  /* ideographic space */
    {0xFEFF, 0xFEFF, ""},   /* byte order mark, which `cat a b` leaves in the middle */
    {0xFF0C, 0xFF0C, ","},  /* full-width comma */
};

static Span plain_form(Span character, uint32_t code)
{
    if (code >= 0xFF10 && code <= 0xFF19) { /* full-width digits */
        const char *digit = &"0123456789"[code - 0xFF10];
        return (Span){digit, digit + 1};
    }
    for (size_t i = 0; (code < ' ' || code > '~') && i < sizeof look_alikes / sizeof *look_alikes;
         i++)
        if (code >= look_alikes[i].first && code <= look_alikes[i].last)
            return span_of(look_alikes[i].plain);
    return character;
}

/* Takes a character off `rest`, and returns it folded, which is never longer. */
static Span take_folded(Span *rest)
{
    uint32_t code = 0;
    size_t size = utf8_read(rest->start, span_length(*rest), &code);
    rest->start += size ? size : 1;
    return size ? plain_form((Span){rest->start - size, rest->start}, code) : span_of("?");
}

void fold_add(Buffer *out, Span text)
{
    while (!span_is_empty(text)) {
        Span plain = take_folded(&text);
        buffer_add_bytes(out, plain.start, span_length(plain));
    }
}

Span fold_word(Span word, FoldedWord *copy)
{
    const char *c = word.start;
    while (c < word.end && !(*c & 0x80))
        c++;
    if (c == word.end || span_length(word) > sizeof copy->bytes)
        return word;
    char *end = copy->bytes;
    while (!span_is_empty(word)) {
        Span plain = take_folded(&word);
        end = mempcpy(end, plain.start, span_length(plain));
    }
    return span_trim((Span){copy->bytes, end});
}
