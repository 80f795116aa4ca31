#include "read/decode.h"

#include "text/utf8.h"

enum { DROPPED = 0x110000 }; /* past the last character */

static const struct {
    uint32_t first;
    uint32_t last;
    uint32_t plain;
} look_alikes[] = {
    {0x000B, 0x000C, '\n'},    /* vertical tab and form feed */
    {0x001A, 0x001A, DROPPED}, /* the end-of-file mark of DOS */
    {0x0085, 0x0085, '\n'},    /* next line */
    {0x00A0, 0x00A0, ' '},     /* no-break space */
    {0x00B7, 0x00B7, '.'},     /* middle dot */
    {0x2000, 0x200A, ' '},     /* spaces of fixed widths */
    {0x200B, 0x200F, DROPPED}, /* marks without width */
    {0x2010, 0x2015, '-'},     /* dashes */
    {0x2028, 0x2029, '\n'},    /* line and paragraph separators */
    {0x202F, 0x202F, ' '},     /* narrow no-break space */
    {0x2212, 0x2212, '-'},     /* minus */
    {0x2500, 0x2501, '-'},     /* box drawing: the first entry that fits counts */
    {0x2502, 0x2503, '|'},     {0x2550, 0x2550, '='}, {0x2551, 0x2551, '|'},
    {0x2504, 0x2570, '+'},     {0x3000, 0x3000, ' '}, /* ideographic space */
    {0xFEFF, 0xFEFF, DROPPED}, /* byte order mark, which `cat a b` leaves in the middle */
    {0xFF0C, 0xFF0C, ','},     /* full-width comma */
};

static uint32_t plain_form(uint32_t character)
{
    if (character >= ' ' && character < 0x80)
        return character;
    if (character >= 0xFF10 && character <= 0xFF19) /* full-width digits */
        return '0' + (character - 0xFF10);
    for (size_t i = 0; i < sizeof look_alikes / sizeof *look_alikes; i++)
        if (character >= look_alikes[i].first && character <= look_alikes[i].last)
            return look_alikes[i].plain;
    return character;
}

/* A fence is the backticks or tildes that begin a line, and the language's name after them. */
static bool is_in_fence(Decoder *decoder, uint32_t character)
{
    bool in_word = character < 0x80 && (is_letter((char)character) || character == '+');
    if (character == '\n')
        decoder->part = LINE_INDENT;
    else if (decoder->part <= LINE_FENCE && (character == '`' || character == '~'))
        decoder->part = LINE_FENCE;
    else if ((decoder->part == LINE_FENCE || decoder->part == LINE_LANGUAGE) && in_word)
        decoder->part = LINE_LANGUAGE;
    else if (decoder->part != LINE_INDENT || (character != ' ' && character != '\t'))
        decoder->part = LINE_CONTENT;
    return decoder->part == LINE_FENCE || decoder->part == LINE_LANGUAGE;
}

static void add_character(Decoder *decoder, uint32_t character, Buffer *out)
{
    bool ends_crlf = character == '\n' && decoder->after_carriage_return;
    decoder->after_carriage_return = character == '\r';
    character = character == '\r' ? '\n' : plain_form(character);
    if (ends_crlf || character == DROPPED)
        return;
    char bytes[UTF8_MAX_BYTES];
    size_t size = utf8_write(is_in_fence(decoder, character) ? ' ' : character, bytes);
    buffer_add_bytes(out, bytes, size);
}

/* Boards start with ASCII, so a zero byte shows UTF-16 even without its mark. */
static void detect_encoding(Decoder *decoder, Span piece)
{
    decoder->encoding = ENCODING_UTF8;
    if (span_length(piece) < 2)
        return;
    if (span_starts_with(piece, "\xFF\xFE") || (piece.start[0] && !piece.start[1]))
        decoder->encoding = ENCODING_UTF16_LE;
    else if (span_starts_with(piece, "\xFE\xFF") || (!piece.start[0] && piece.start[1]))
        decoder->encoding = ENCODING_UTF16_BE;
}

/* Returns the size of the first character, or 0 if more bytes might complete it. No board holds a
 * character that is invalid or beyond 16 bits, so '?' may stand for one. */
static size_t read_character(const Decoder *decoder, Span rest, bool last, uint32_t *character)
{
    const uint8_t *bytes = (const uint8_t *)rest.start;
    size_t length = span_length(rest);
    if (decoder->encoding == ENCODING_UTF8) {
        size_t size = utf8_read(rest.start, length, character);
        if (size > 0 || (!last && length < UTF8_MAX_BYTES && !memchr(bytes, '\n', length)))
            return size;
        *character = bytes[0] == 0xA0 ? ' ' : '?'; /* the no-break space of Windows-1252 */
        return 1;
    }
    *character = '?';
    if (length < 2)
        return last;
    int high = decoder->encoding == ENCODING_UTF16_LE;
    if (bytes[high] < 0xD8 || bytes[high] > 0xDF)
        *character = (uint32_t)bytes[high] << 8 | bytes[!high];
    return 2;
}

/* Once a line's content has begun, its printable ASCII stays as it is. */
static void copy_plain_run(const Decoder *decoder, Span *rest, Buffer *out)
{
    if (decoder->encoding != ENCODING_UTF8 || decoder->part != LINE_CONTENT)
        return;
    const char *start = rest->start;
    while (span_first(*rest) >= ' ' && *rest->start <= '~')
        rest->start++;
    buffer_add_bytes(out, start, (size_t)(rest->start - start));
}

size_t decode_piece(Decoder *decoder, Span piece, bool last, Buffer *out)
{
    if (decoder->encoding == ENCODING_UNKNOWN) {
        if (span_length(piece) < 2 && !last)
            return 0;
        detect_encoding(decoder, piece);
    }
    Span rest = piece;
    while (!span_is_empty(rest)) {
        uint32_t character = 0;
        size_t size = read_character(decoder, rest, last, &character);
        if (size == 0)
            break;
        add_character(decoder, character, out);
        rest.start += size;
        copy_plain_run(decoder, &rest, out);
    }
    return (size_t)(rest.start - piece.start);
}

static inline uint8_t needs_decoding(uint8_t byte)
{
    return ((byte < ' ') & (byte != '\n') & (byte != '\t')) | (byte > '}') | (byte == '`');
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

bool decode_all(Span bytes, Buffer *copy, Text *text)
{
    *text = (Text){bytes, 1, 1};
    if (is_plain(bytes))
        return true;
    if (!buffer_reserve(copy, span_length(bytes) * 3 / 2 + 1))
        return false;
    decode_piece(&(Decoder){0}, bytes, true, copy);
    text->span = (Span){copy->bytes, copy->bytes + copy->length};

    /* A fence may also close on the board's own last line. */
    Span content = span_trim(text->span);
    while (!span_is_empty(content) && content.end[-1] == '`')
        copy->bytes[--content.end - copy->bytes] = ' ';
    return true;
}
