/* Just enough of a reader for source code to find a main function, a class or an #include. It
 * knows the comments and literals that C, C++, Java, Kotlin, Rust and Go have in common. */
#ifndef JUDGE_RUN_TOKENS_H
#define JUDGE_RUN_TOKENS_H

#include "format/text/text.h"

/* The next name, with any dots in it, or else the next single sign. It passes over comments and
 * literals, and is empty at the text's NUL. */
Span token_next(const char *at);

bool token_is(Span token, const char *word);
bool token_is_name(Span token);

bool tokens_have_main(const char *source);

/* The name between the quotes of the next #include "…". Empty if there is none. */
Span tokens_next_include(const char *at);

/* Whether the word stands by itself anywhere in the text, even in a comment. */
bool tokens_have_word(Span text, Span word);

/* For Python and JavaScript, as in `from board import slide` or `require('./board')`. */
bool tokens_import(Span source, Span module);

#endif
