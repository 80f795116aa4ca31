#include "judge/run/candidates.h"

#include "judge/run/tokens.h"

static bool mentions(const SourceFile *user, const SourceFile *file)
{
    return tokens_have_word(buffer_from(&user->text, 0), files_stem(file->path));
}

/* As test_sol.py is of sol.py, or sol.test.js of sol.js. */
static bool is_test_of(const SourceFile *user, const SourceFile *file)
{
    const char *name = basename(user->path);
    Span stem = files_stem(file->path);
    return strcasestr(name, "test") && memmem(name, strlen(name), stem.start, span_length(stem));
}

/* A file that only its own test imports may well be the program, so that import does not count. */
static bool imports(const SourceFile *user, const SourceFile *file)
{
    return !is_test_of(user, file) &&
           tokens_import(buffer_from(&user->text, 0), files_stem(file->path));
}

static bool includes(const SourceFile *user, const SourceFile *file)
{
    const char *own_name = basename(file->path);
    for (Span name = tokens_next_include(user->text.bytes); !span_is_empty(name);
         name = tokens_next_include(name.end))
        if (span_ends_with(name, own_name) && is_one_of(*(name.end - strlen(own_name) - 1), "\"/"))
            return true;
    return false;
}

static bool is_used(const Bundle *bundle, const SourceFile *file,
                    bool (*uses)(const SourceFile *user, const SourceFile *file))
{
    for (const SourceFile *user = bundle->files; user < bundle->files + bundle->count; user++)
        if (user != file && uses(user, file))
            return true;
    return false;
}

/* C and C++ count as one language here, and so do JavaScript's two kinds of module. */
static bool share_language(const SourceFile *a, const SourceFile *b)
{
    return a->language && b->language &&
           (strcmp(a->language->name, b->language->name) == 0 ||
            (a->language->has_sanitizers && b->language->has_sanitizers));
}

static bool looks_like_main(const Bundle *bundle, const SourceFile *file)
{
    const char *text = file->text.bytes;
    if (file->language->parts != PARTS_IMPORTED)
        return tokens_have_main(text);
    if (strcmp(basename(file->path), "__init__.py") == 0)
        return false; /* it is imported under its folder's name */
    return strstr(text, "__main__") || strstr(text, "require.main") ||
           !is_used(bundle, file, imports);
}

Candidates candidates_in(const Bundle *bundle)
{
    bool is_main[MAX_BUNDLE_SOURCES];
    for (int i = 0; i < bundle->count; i++)
        is_main[i] = bundle->files[i].language && looks_like_main(bundle, &bundle->files[i]);

    Candidates candidates = {0};
    for (int i = 0; i < bundle->count; i++) {
        const SourceFile *file = &bundle->files[i];
        bool language_has_main = false;
        for (int other = 0; other < bundle->count; other++)
            language_has_main |= is_main[other] && share_language(&bundle->files[other], file);
        if (is_main[i] || (file->language && !language_has_main))
            candidates.mains[candidates.count++] = i;
    }
    return candidates;
}

static int count_shared_folders(const char *a, const char *b)
{
    int count = 0;
    for (; *a && *a == *b; a++, b++)
        count += *a == '/';
    return count;
}

bool candidates_need(const Bundle *bundle, const Candidates *candidates, int main, int file)
{
    const SourceFile *part = &bundle->files[file];
    if (!share_language(part, &bundle->files[main]) || part->language->parts != PARTS_LISTED)
        return false;
    int nearness = count_shared_folders(part->path, bundle->files[main].path);
    for (int i = 0; i < candidates->count; i++) {
        const SourceFile *rival = &bundle->files[candidates->mains[i]];
        if (rival == part || (share_language(rival, part) &&
                              count_shared_folders(part->path, rival->path) > nearness))
            return false;
    }
    return !is_used(bundle, part, includes);
}

bool candidates_are_one_project(const Bundle *bundle, const Candidates *candidates)
{
    if (bundle->problem || candidates->count != 1)
        return false;
    int parts = 0;
    for (int i = 0; i < bundle->count; i++) {
        const SourceFile *file = &bundle->files[i];
        if (!file->language || i == candidates->mains[0])
            continue;
        if (!is_used(bundle, file, mentions) &&
            span_is_empty(tokens_next_include(file->text.bytes)))
            return false;
        parts++;
    }
    return parts > 0;
}
