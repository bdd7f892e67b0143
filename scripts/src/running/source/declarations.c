/* Finds the variables that a statement declares, from its form alone: a name follows a type. */
#include "source.h"

#define NUMBER_TYPES "bool boolean byte char double float int long short signed unsigned void"
#define KINDS_OF_TYPE "class enum struct union"
#define NO_VARIABLE                                                                                \
	"assert break continue delete extern friend goto import new operator package return template " \
	"throw typedef using yield"

int skip_part(const Token *token, int at, int end) {
	if (!is_one_of(&token[at], "<"))
		return token[at].next;
	int depth = 0;
	for (int i = at; i < end; i = token[i].next) {
		depth += is_one_of(&token[i], "<") - is_one_of(&token[i], ">");
		if (depth == 0)
			return i + 1;
		if (is_one_of(&token[i], "; = == | !") || (i == at + 1 && depth == 2))
			break;
	}
	return token[at].next;
}

static int find_comma(const Token *token, int at, int end) {
	while (at < end && !is_one_of(&token[at], ","))
		at = skip_part(token, at, end);
	return at;
}

static int skip_dimensions(const Token *token, int at) {
	while (is_one_of(&token[at], "["))
		at = token[at].next;
	return at;
}

/* True for a word that has no more of a type after it. */
static bool may_be_name(const Token *token, int at, int end) {
	if (token[at].kind != WORD || is_one_of(&token[at], NUMBER_TYPES " " KINDS_OF_TYPE))
		return false;
	const int next = skip_dimensions(token, at + 1);
	return next >= end || is_one_of(&token[next], "= ; , ( { :");
}

/* The index of the first name that is declared, or NONE. */
static int find_first_name(const Token *token, int at, int end) {
	for (int i = at; i < end; i = skip_part(token, i, end)) {
		if (is_one_of(&token[i], NO_VARIABLE))
			return NONE;
		const bool follows_type = i > at && !is_one_of(&token[i - 1], ". :: " KINDS_OF_TYPE);
		if (follows_type && may_be_name(token, i, end))
			return i;
		const bool is_in_type = token[i].kind == WORD ||
			(i > at && is_one_of(&token[i], ". :: * & {")) ||
			(is_one_of(&token[i], "<") && skip_part(token, i, end) > i + 1) ||
			(is_one_of(&token[i], "[") && token[i].next == i + 2);
		if (!is_in_type)
			return NONE;
	}
	return NONE;
}

static void add_variable(const Token *token, int name, bool has_number_type, Declarations *found) {
	if (is_one_of(&token[name - 1], "&"))
		return;
	const Token *next = &token[skip_dimensions(token, name + 1)];
	Declared variable = {.name = token[name].text,
		.is_pointer = is_one_of(&token[name - 1], "*"),
		.has_value = !is_one_of(next, "; ,"),
		.may_be_function = is_one_of(next, "(")};
	for (int i = name + 1; &token[i] < next; i = token[i].next)
		variable.dimensions++;
	variable.is_number = has_number_type && !variable.is_pointer && variable.dimensions == 0;
	found->item = grown(found->item, found->count, sizeof variable);
	found->item[found->count] = variable;
	found->count++;
}

static void add_variables(const Token *token, int at, int end, Declarations *found) {
	int name = find_first_name(token, at, end);
	if (name == NONE)
		return;
	const bool has_number_type = is_one_of(&token[name - 1], NUMBER_TYPES);
	while (name < end && may_be_name(token, name, end)) {
		add_variable(token, name, has_number_type, found);
		name = find_comma(token, name, end) + 1;
		while (name < end && is_one_of(&token[name], "* &"))
			name++;
	}
}

Declarations find_variables(const Token *token, int at, int end) {
	Declarations found = {0};
	add_variables(token, at, end, &found);
	return found;
}

Declarations find_parameters(const Token *token, int at, int end) {
	Declarations found = {0};
	for (; at < end; at = find_comma(token, at, end) + 1)
		add_variables(token, at, find_comma(token, at, end), &found);
	return found;
}
