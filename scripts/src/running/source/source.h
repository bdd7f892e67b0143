/* Reading C, C++ and Java, which are alike enough for one reader. Where code is misread, its copy
 * does not build, and nothing is followed. */
#ifndef SOURCE_H
#define SOURCE_H

#include "../../base/base.h"

/* == tokens.c == */

typedef enum { WORD, STRING, OTHER_TOKEN } TokenKind;

typedef struct {
	TokenKind kind;
	const char *text; /* a copy may have another */
	const char *start, *end; /* in the code */
	int line; /* 0 in a header */
	int next; /* the index after it, or after all of the brackets that it opens */
	const char *before, *after; /* what a copy adds */
} Token;

/* An empty token follows the last. */
typedef struct {
	const char *code;
	int count;
	Token *item;
} Tokens;

/* Of Java, or of what the preprocessor has made of C or C++. The system's headers are left out. */
Tokens read_tokens(const char *code);
/* True if it is one of these, which have blanks between them. */
bool is_one_of(const Token *token, const char *texts);
/* What a string holds. An escape that no file's name has becomes a line end. */
const char *content_of(const Token *string);
/* The code, with all that has been added to its tokens. */
const char *write_copy(const Tokens *tokens);

/* == declarations.c ==
 * Each function reads from the token `at`, and never as far as `end`. */

typedef struct {
	const char *name;
	int dimensions; /* the pairs of brackets after its name */
	bool is_number, is_pointer, has_value;
	bool may_be_function; /* its name is followed by '(' */
} Declared;

typedef struct {
	int count;
	Declared *item;
} Declarations;

/* The variables of a statement, less references. None if it is no declaration. */
Declarations find_variables(const Token *token, int at, int end);
Declarations find_parameters(const Token *token, int at, int end);
/* As a token's `next`, but it takes the <...> of a type for brackets too. */
int skip_part(const Token *token, int at, int end);

/* == statements.c == */

typedef struct {
	const char *name;
	bool has_this; /* it is in a class, and not static */
	bool returns_value;
} Function;

/* How a language calls its follower. Each gives code, on one line. */
typedef struct {
	bool is_java;
	const char *(*step)(int number, int line); /* before each statement */
	const char *block_start;
	const char *(*start_function)(const Function *function);
	const char *(*end_function)(const Function *function);
	/* After a variable has been given a value. `function` is NULL for a global one. */
	const char *(*watch)(const Function *function, const Declared *variable);
	const char *(*list_members)(const List *names); /* at the end of a class; optional */
} Calls;

void add_calls(Tokens *tokens, const Calls *calls);

/* == calls.c: copies of a source that can be followed == */

const char *make_followed_c(const char *preprocessed, bool is_cpp);
const char *make_followed_java(const char *source);

#endif
