#include <glob.h>
#include <stdio.h>
#include <string.h>

#include "service/web/assets.h"
#include "support/suite.h"

#define FOLDER "src/service/web"

static const struct {
    const char *files;
    const char *content_type;
} kinds[] = {
    {FOLDER "/*.html", "text/html; charset=utf-8"},
    {FOLDER "/*.css", "text/css; charset=utf-8"},
    {FOLDER "/*.js", "text/javascript; charset=utf-8"},
    {FOLDER "/*.svg", "image/svg+xml"},
};

static void assert_same_bytes(const WebAsset *asset, const char *file_name)
{
    static unsigned char bytes[1 << 16];
    FILE *file = fopen(file_name, "rb");
    ck_assert_ptr_nonnull(file);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    ck_assert_int_eq(fclose(file), 0);
    ck_assert_uint_eq(asset->size, size);
    ck_assert_msg(memcmp(asset->bytes, bytes, size) == 0, "%s differs", file_name);
}

START_TEST(embeds_every_file_of_the_page)
{
    glob_t found;
    ck_assert_int_eq(glob(kinds[_i].files, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i] + strlen(FOLDER);
        const WebAsset *asset = web_asset_find(strcmp(path, "/index.html") == 0 ? "/" : path);
        ck_assert_msg(asset, "%s is missing from assets.c", path);
        ck_assert_str_eq(asset->content_type, kinds[_i].content_type);
        assert_same_bytes(asset, found.gl_pathv[i]);
    }
    globfree(&found);
}
END_TEST

START_TEST(finds_nothing_else)
{
    ck_assert_ptr_null(web_asset_find(""));
    ck_assert_ptr_null(web_asset_find("main.js"));
    ck_assert_ptr_null(web_asset_find("/main.js/"));
    ck_assert_ptr_null(web_asset_find("/assets.c"));
}
END_TEST

TEST_SUITE(web)
{
    tcase_add_loop_test(tests, embeds_every_file_of_the_page, 0, sizeof kinds / sizeof *kinds);
    tcase_add_test(tests, finds_nothing_else);
}
