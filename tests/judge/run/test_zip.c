/* Reads zips into bundles. The zips are written here, byte by byte, since no tool on Linux writes
 * names as Windows does. */
#include "judge/run/bundle.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "judge/scratch.h"

enum { ENCRYPTED = 1, UTF8_NAME = 1 << 11 };

typedef struct {
    const char *name;
    const char *text;
    unsigned flags;
    unsigned mode; /* of Unix; 0 for an entry from Windows */
} Entry;

static void add_number(Buffer *out, uint64_t number, int bytes)
{
    for (; bytes > 0; bytes--, number >>= 8)
        buffer_add_bytes(out, &(char){(char)number}, 1);
}

static uint32_t crc32_of(const char *text)
{
    uint32_t crc = ~0U;
    for (; *text; text++) {
        crc ^= (unsigned char)*text;
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
    }
    return ~crc;
}

/* The fields that an entry's two headers share. The text is stored without compression. */
static void add_fields(Buffer *out, const Entry *entry)
{
    add_number(out, 20, 2); /* the version needed */
    add_number(out, entry->flags, 8);
    add_number(out, crc32_of(entry->text), 4);
    add_number(out, strlen(entry->text), 4);
    add_number(out, strlen(entry->text), 4);
    add_number(out, strlen(entry->name), 4);
}

static Buffer make_zip(const Entry *entries, int count)
{
    Buffer zip = {0};
    Buffer directory = {0};
    for (const Entry *entry = entries; entry < entries + count; entry++) {
        buffer_add(&directory, "PK\1\2");
        add_number(&directory, entry->mode ? 0x314 : 0x14, 2); /* the system that made it */
        add_fields(&directory, entry);
        add_number(&directory, 0, 8);
        add_number(&directory, entry->mode, 2);
        add_number(&directory, zip.length, 4);
        buffer_add(&directory, entry->name);
        buffer_add(&zip, "PK\3\4");
        add_fields(&zip, entry);
        buffer_printf(&zip, "%s%s", entry->name, entry->text);
    }
    size_t start = zip.length;
    buffer_add_bytes(&zip, directory.bytes, directory.length);
    buffer_add_bytes(&zip, "PK\5\6\0\0\0", 8);
    add_number(&zip, (uint64_t)count * 0x10001, 4);
    add_number(&zip, directory.length, 4);
    add_number(&zip, start, 6);
    buffer_free(&directory);
    return zip;
}

/* `expected` is the problem, or else the source files and then what was skipped. Frees the zip. */
static void assert_read_as(Buffer zip, const char *expected)
{
    char path[PATH_MAX];
    ck_assert(files_join(path, scratch, "a.ZIP") && files_create(path, &zip));
    buffer_free(&zip);
    Bundle bundle = {0};
    bundle_read(&bundle, path);
    unlink(path);

    Buffer found = {0};
    for (int i = 0; i < bundle.count; i++)
        buffer_printf(&found, "%s=%s ", bundle.files[i].path, bundle.files[i].text.bytes);
    for (int i = 0; i < bundle.skipped.count; i++)
        buffer_printf(&found, "(%s)", bundle.skipped.paths[i]);
    buffer_add_bytes(&found, "", 1);
    assert_matches(bundle.problem ? bundle.problem : found.bytes, expected);
    buffer_free(&found);
    bundle_free(&bundle);
}

static bool has_libarchive(void)
{
    return machine_can("PATH=$PATH:/sbin ldconfig -p | grep -q 'libarchive.so.13 '");
}

static const struct {
    Entry entries[3];
    const char *expected;
} zips[] = {
    {{{"\xB0\xFA\xC1\xA6\\\xC7\xAE\xC0\xCC.c", "x", 0, 0}}, "과제/풀이.c=x "},
    {{{"과제/", "", UTF8_NAME, 0}, {"과제/풀이.c", "x", UTF8_NAME, 0}}, "과제/풀이.c=x "},
    {{{"\u1111\u116E\u11AF.py", "x", 0, S_IFREG},
      {"__MACOSX/._\u1111\u116E\u11AF.py", "y", 0, S_IFREG},
      {".DS_Store", "z", 0, S_IFREG}},
     "풀.py=x "},
    {{{"venv/a.py", "x", 0, 0}, {"venv/b.py", "x", 0, 0}, {"a.pdf", "x", 0, 0}},
     "(venv: hidden, or made by a tool)(a.pdf: not a source file)"},
    {{{"a.c", "b.c", 0, S_IFLNK}, {"b.zip", "x", 0, 0}, {"./c.c", "\r\n", 0, 0}},
     "(a.c: a link is not followed)(b.zip: a zip inside a zip is not opened)(c.c: it holds no "
     "code)"},
    {{{"a/../../b.c", "x", 0, 0}}, "a path in the zip leads outside it"},
    {{{"..\\b.c", "x", 0, 0}}, "a path in the zip leads outside it"},
    {{{"/b.c", "x", 0, 0}}, "a path in the zip leads outside it"},
    {{{"a.c", "x", 0, 0}, {"a.c", "y", 0, 0}}, "it holds two source files with one path"},
    {{{"a.c", "twelve bytes and more", ENCRYPTED, 0}}, "the zip needs a password"},
};

START_TEST(reads_a_zip_or_says_why_not)
{
    int count = 0;
    while (count < 3 && zips[_i].entries[count].name)
        count++;
    if (has_libarchive())
        assert_read_as(make_zip(zips[_i].entries, count), zips[_i].expected);
}
END_TEST

START_TEST(refuses_a_damaged_zip)
{
    if (!has_libarchive())
        return;
    const Entry entry = {"a.c", "int x;", 0, 0};
    Buffer cut = make_zip(&entry, 1);
    cut.length /= 2;
    assert_read_as(cut, "the zip is damaged*");
    Buffer changed = make_zip(&entry, 1);
    *(char *)memchr(changed.bytes, ';', changed.length) = ':';
    assert_read_as(changed, "the zip is damaged*");
}
END_TEST

START_TEST(keeps_to_its_limits)
{
    if (!has_libarchive())
        return;
    static char large[MAX_SOURCE_BYTES + 2];
    memset(large, 'x', sizeof large - 1);
    static Entry entries[MAX_BUNDLE_ENTRIES + 1];
    for (int i = 0; i <= MAX_BUNDLE_ENTRIES; i++)
        entries[i] = (Entry){"a.c", large, 0, 0};
    assert_read_as(make_zip(entries, 1), "(a.c: a source file may have 1 MiB at most)");
    assert_read_as(make_zip(entries, 17), "*more than 16 MiB*");

    for (int i = 0; i <= MAX_BUNDLE_ENTRIES; i++)
        entries[i] = (Entry){"a.txt", "", 0, 0};
    assert_read_as(make_zip(entries, MAX_BUNDLE_ENTRIES + 1), "*more than 20000 files");
    large[MAX_BUNDLE_PATH + 1] = '\0';
    assert_read_as(make_zip(&(Entry){large, "", 0, 0}, 1), "*a path of more than 1000 bytes");
}
END_TEST

TEST_SUITE(zip)
{
    tcase_add_checked_fixture(tests, scratch_open, scratch_close);
    tcase_add_loop_test(tests, reads_a_zip_or_says_why_not, 0, sizeof zips / sizeof *zips);
    tcase_add_test(tests, refuses_a_damaged_zip);
    tcase_add_test(tests, keeps_to_its_limits);
}
