/* Cuts source code into tokens, and writes it out again. */
#include "source.h"

/* == One token ==
 * Each function starts at a token, and returns what follows it. */

static bool is_in_word(char c) {
	return isalnum((unsigned char)c) || !is_ascii(c) || (c && strchr("_$\\", c));
}

static const char *skip_past(const char *at, const char *end) {
	return strstr(at, end) ? strstr(at, end) + strlen(end) : at + strlen(at);
}

static const char *skip_quoted(const char *at) {
	static const char TEXT_BLOCK[] = "\"\"\"\n";
	if (starts_with(at, TEXT_BLOCK))
		return skip_past(at + strlen(TEXT_BLOCK), "\"\"\"");
	const char quote = *at;
	at++;
	while (*at && *at != quote)
		at += at[0] == '\\' && at[1] ? 2 : 1;
	return *at ? at + 1 : at;
}

static const char *skip_token(const char *at) {
	if (starts_with(at, "R\""))
		return skip_past(at, kept(")%.*s\"", (int)strcspn(at + 2, "("), at + 2));
	if (*at == '"' || *at == '\'')
		return skip_quoted(at);
	if (starts_with(at, "::") || starts_with(at, "->") || starts_with(at, "=="))
		return at + 2;
	if (!is_in_word(*at))
		return at + 1;
	const bool is_number = isdigit((unsigned char)*at); /* as in 1'000 */
	while (is_in_word(*at) || (is_number && *at == '\''))
		at++;
	return at;
}

static TokenKind kind_of(const char *token) {
	if (*token == '"' || starts_with(token, "R\""))
		return STRING;
	return is_in_word(*token) && !isdigit((unsigned char)*token) ? WORD : OTHER_TOKEN;
}

/* == All of them == */

typedef struct {
	int line;
	int depth; /* of headers */
	int system_depth; /* of the outermost header of the system that is open; else 0 */
} Position;

/* As in: # 1 "/usr/include/stdio.h" 1 3. The flag 1 opens a header, 2 closes one, and 3 says that
 * it is the system's. */
static void read_line_marker(const char *line, Position *position) {
	if (sscanf(line, "# %d", &position->line) != 1)
		return;
	position->line--; /* the number is that of the next line */
	const char *flags = strrchr(line, '"');
	if (!flags)
		return;
	position->depth += (strchr(flags, '1') != NULL) - (strchr(flags, '2') != NULL);
	if (position->depth < position->system_depth)
		position->system_depth = 0;
	else if (position->system_depth == 0 && strchr(flags, '1') && strchr(flags, '3'))
		position->system_depth = position->depth;
}

static void add_token(Tokens *tokens, const char *start, const char *end, int line) {
	const char *text = kept("%.*s", (int)(end - start), start);
	tokens->item = grown(tokens->item, tokens->count, sizeof(Token));
	tokens->item[tokens->count] = (Token){
		kind_of(text), text, start, end, line, tokens->count + 1, .before = "", .after = ""};
	tokens->count++;
}

/* Reads a token, or skips something else. Returns what follows. */
static const char *read_next(const char *at, Position *position, Tokens *tokens) {
	if (isspace((unsigned char)*at))
		return at + 1;
	if (*at == '#')
		read_line_marker(first_line(at), position);
	if (*at == '#' || starts_with(at, "//") || position->system_depth > 0)
		return at + line_length(at);
	if (starts_with(at, "/*"))
		return skip_past(at + 2, "*/");
	const char *end = skip_token(at);
	add_token(tokens, at, end, position->depth == 0 ? position->line : 0);
	return end;
}

static void pair_brackets(Tokens *tokens) {
	int *open = allocate(tokens->count, sizeof *open);
	int depth = 0;
	for (int i = 0; i < tokens->count; i++) {
		if (is_one_of(&tokens->item[i], "( [ {")) {
			open[depth] = i;
			depth++;
		} else if (is_one_of(&tokens->item[i], ") ] }") && depth > 0) {
			depth--;
			tokens->item[open[depth]].next = i + 1;
		}
	}
}

Tokens read_tokens(const char *code) {
	Tokens tokens = {.code = code};
	Position position = {.line = 1};
	const char *at = code;
	while (*at)
		for (const char *end = read_next(at, &position, &tokens); at < end; at++)
			position.line += *at == '\n';
	pair_brackets(&tokens);
	add_token(&tokens, at, at, 0);
	tokens.count--;
	return tokens;
}

bool is_one_of(const Token *token, const char *texts) {
	const size_t length = strlen(token->text);
	for (const char *at = texts; *at; at += strspn(at, " ")) {
		if (strcspn(at, " ") == length && starts_with(at, token->text))
			return true;
		at += strcspn(at, " ");
	}
	return false;
}

const char *content_of(const Token *string) {
	const char *text = string->text;
	if (*text == 'R') {
		const char *start = strchr(text, '(') + 1;
		return kept("%.*s", (int)(strrchr(text, ')') - start), start);
	}
	Text value = {0};
	for (const char *at = text + 1; at[1]; at++) {
		const bool is_escape = *at == '\\';
		if (is_escape)
			at++;
		text_put(&value, is_escape && !strchr("\\\"'?", *at) ? "\n" : at, 1);
	}
	return text_kept(&value);
}

const char *write_copy(const Tokens *tokens) {
	Text copy = {0};
	const char *at = tokens->code;
	for (const Token *token = tokens->item; token <= tokens->item + tokens->count; token++) {
		text_put(&copy, at, (size_t)(token->start - at));
		text_add(&copy, "%s%s%s", token->before, token->text, token->after);
		at = token->end;
	}
	return text_kept(&copy);
}
