#include "format/read/decode.h"

#include <iconv.h>

#include "format/read/fold.h"
#include "format/read/json.h"

/* ---- Bytes to UTF-8 ---- */

/* glibc loads UTF-16 from a module, which deploy/make-rootfs copies into the image. */
static const char *const iconv_names[] = {
    [ENCODING_UTF8] = "UTF-8", [ENCODING_UTF16_LE] = "UTF-16LE", [ENCODING_UTF16_BE] = "UTF-16BE"};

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

/* Looks at each byte once, however often it is asked about a line that is still growing. */
static size_t length_of_whole_lines(Decoder *decoder, Span bytes)
{
    size_t unit = unit_size(decoder);
    size_t low = decoder->encoding == ENCODING_UTF16_BE;
    size_t all = span_length(bytes) / unit * unit;
    size_t length = all;
    for (; length > decoder->unfinished; length -= unit) {
        const char *last = bytes.start + length - unit;
        if ((last[low] == '\n' || last[low] == '\r') && (unit == 1 || !last[!low]))
            break;
    }
    length = length > decoder->unfinished ? length : 0;
    decoder->unfinished = all - length;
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

/* ---- Line ends and look-alikes ---- */

/* Whether a JSON string could follow `before`, which starts at a line's start or a string's end. */
static bool leads_to_json_string(Span before)
{
    before = span_trim(before);
    return span_is_empty(before) || is_one_of(before.end[-1], "{[,") || span_has_only(before, ":");
}

/* A JSON string may be an id, which is echoed, so it stays as it came. One that holds cells is
 * folded when they are read. */
static void add_line(Span line, Buffer *out)
{
    for (const char *quote; (quote = memchr(line.start, '"', span_length(line)));) {
        Span string = {quote, end_of_string((Span){quote, line.end})};
        if (!string.end)
            break;
        size_t start = out->length;
        fold_add(out, (Span){line.start, quote});
        if (leads_to_json_string(buffer_from(out, start)))
            buffer_add_bytes(out, string.start, span_length(string));
        else
            fold_add(out, string);
        line.start = string.end;
    }
    fold_add(out, line);
}

static void add_lines(Decoder *decoder, Span rest, Buffer *out)
{
    while (!span_is_empty(rest)) {
        Span line = {rest.start, rest.start};
        while (line.end < rest.end && *line.end != '\n' && *line.end != '\r')
            line.end++;
        rest.start = line.end + (line.end < rest.end);
        add_line(line, out);
        if (line.end < rest.end && !(*line.start == '\n' && decoder->after_carriage_return))
            buffer_add(out, "\n");
        decoder->after_carriage_return = line.end < rest.end && *line.end == '\r';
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
        add_lines(decoder, buffer_from(&utf8, 0), out);
        out->failed |= utf8.failed;
        buffer_free(&utf8);
    }
    for (Span rest = buffer_from(out, start); !span_is_empty(rest);)
        erase_fences(span_take_line(&rest), out);
    return span_length(bytes);
}
