#include "format/read/decode.h"

#include <iconv.h>

#include "format/read/json.h"
#include "format/text/utf8.h"

/* ---- Bytes to UTF-8 ---- */

/* glibc has UCS-2 built in, and needs a module for UTF-16. No board has a character beyond it. */
static const char *const iconv_names[] = {
    [ENCODING_UTF8] = "UTF-8", [ENCODING_UTF16_LE] = "UCS-2LE", [ENCODING_UTF16_BE] = "UCS-2BE"};

/* Boards start with ASCII, so a zero byte shows UTF-16 even without its mark. */
static int encoding_of(Span bytes)
{
    if (span_length(bytes) < 2)
        return ENCODING_UTF8;
    if (span_starts_with(bytes, "\xFF\xFE") || (bytes.start[0] && !bytes.start[1]))
        return ENCODING_UTF16_LE;
    if (span_starts_with(bytes, "\xFE\xFF") || (!bytes.start[0] && bytes.start[1]))
        return ENCODING_UTF16_BE;
    return ENCODING_UTF8;
}

static size_t unit_size(const Decoder *decoder)
{
    return decoder->encoding == ENCODING_UTF8 ? 1 : 2;
}

static size_t length_of_whole_lines(const Decoder *decoder, Span bytes)
{
    size_t unit = unit_size(decoder);
    size_t low = decoder->encoding == ENCODING_UTF16_BE;
    size_t length = span_length(bytes) / unit * unit;
    for (; length > 0; length -= unit) {
        const char *last = bytes.start + length - unit;
        if ((last[low] == '\n' || last[low] == '\r') && (unit == 1 || !last[!low]))
            break;
    }
    return length;
}

/* What is invalid becomes '?', but for the no-break space of Windows-1252. */
static void convert(const Decoder *decoder, Span bytes, Buffer *out)
{
    iconv_t converter = iconv_open("UTF-8", iconv_names[decoder->encoding]);
    if ((intptr_t)converter == -1) {
        out->failed = true;
        return;
    }
    char *from = (char *)bytes.start;
    size_t left = span_length(bytes);
    if (buffer_reserve(out, left * 3 / 2 + 1)) {
        char *to = out->bytes;
        size_t room = out->capacity;
        while (iconv(converter, &from, &left, &to, &room) == (size_t)-1) {
            size_t skipped = left < unit_size(decoder) ? left : unit_size(decoder);
            *to++ = decoder->encoding == ENCODING_UTF8 && *from == '\xA0' ? ' ' : '?';
            room--;
            from += skipped;
            left -= skipped;
        }
        out->length = (size_t)(to - out->bytes);
    }
    iconv_close(converter);
}

/* ---- Look-alikes ---- */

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

/* The member "id" and its string, if they start here and share a line; otherwise empty. An id is
 * echoed, so it must stay as it came. */
static Span id_member_at(Span rest)
{
    Span member = {rest.start, rest.start};
    if (*rest.start == '"' && span_equals_ignoring_case(json_take_token(&rest), "\"id\"") &&
        span_equals_ignoring_case(json_take_token(&rest), ":") &&
        span_first(json_take_token(&rest)) == '"')
        member.end = rest.start;
    bool whole = span_ends_with(member, "\"") && !span_has(member, "\n") && !span_has(member, "\r");
    return whole ? member : span_of("");
}

static void replace_look_alikes(Decoder *decoder, Span rest, Buffer *out)
{
    while (!span_is_empty(rest)) {
        uint32_t code = 0;
        size_t size = utf8_read(rest.start, span_length(rest), &code);
        Span plain = id_member_at(rest);
        rest.start += span_length(plain);
        if (span_is_empty(plain)) {
            plain = size ? plain_form((Span){rest.start, rest.start + size}, code) : span_of("?");
            rest.start += size ? size : 1;
        }
        if (code != '\n' || !decoder->after_carriage_return)
            buffer_add_bytes(out, plain.start, span_length(plain));
        decoder->after_carriage_return = code == '\r';
    }
}

static inline uint8_t needs_decoding(uint8_t byte)
{
    return ((byte < ' ') & (byte != '\n') & (byte != '\t')) | (byte > '~');
}

/* In blocks of a fixed size and without branches, which compilers turn into vector code. */
static bool is_plain(Span bytes)
{
    enum { BLOCK = 16 };
    uint8_t found = 0;
    for (; span_length(bytes) >= BLOCK; bytes.start += BLOCK)
        for (int i = 0; i < BLOCK; i++)
            found |= needs_decoding((uint8_t)bytes.start[i]);
    for (; !span_is_empty(bytes); bytes.start++)
        found |= needs_decoding((uint8_t)*bytes.start);
    return !found;
}

/* ---- Fences ---- */

/* Markdown's backticks and tildes, and the triple quotes of Python and Java. */
static void erase_fences(Span line, Buffer *out)
{
    Span content = span_trim(line);
    Span rest = content;
    if (span_starts_with(rest, "\"\"\"") || span_starts_with(rest, "'''"))
        rest.start += 3;
    else if (span_length(span_take_all(&rest, "`~")) >= 3)
        while (is_letter(span_first(rest)) || span_first(rest) == '+') /* the language's name */
            rest.start++;
    if (span_ends_with(rest, "`;") || span_ends_with(rest, "\"\"\";"))
        rest.end--;
    if (span_ends_with(rest, "\"\"\"") || span_ends_with(rest, "'''"))
        rest.end -= 3;
    while (span_ends_with(rest, "`"))
        rest.end--;
    buffer_keep_only(out, content, rest);
}

size_t decode(Decoder *decoder, Span bytes, bool last, Buffer *out)
{
    if (decoder->encoding == ENCODING_UNKNOWN && (last || span_length(bytes) >= 2))
        decoder->encoding = encoding_of(bytes);
    if (!last)
        bytes.end = bytes.start + (decoder->encoding ? length_of_whole_lines(decoder, bytes) : 0);
    size_t start = out->length;
    if (decoder->encoding == ENCODING_UTF8 && !decoder->after_carriage_return && is_plain(bytes)) {
        buffer_add_bytes(out, bytes.start, span_length(bytes));
    } else if (!span_is_empty(bytes)) {
        Buffer utf8 = {0};
        convert(decoder, bytes, &utf8);
        replace_look_alikes(decoder, buffer_from(&utf8, 0), out);
        out->failed |= utf8.failed;
        buffer_free(&utf8);
    }
    for (Span rest = buffer_from(out, start); !span_is_empty(rest);)
        erase_fences(span_take_line(&rest), out);
    return span_length(bytes);
}
