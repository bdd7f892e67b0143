/* Walks through a source, and adds the calls of its follower. Each walk_ function starts at a
 * token, and returns the index of the one after all that it has read. */
#include "source.h"

typedef struct {
	Token *token;
	const Calls *calls;
	int count;
	int steps; /* that have been added */
	const Function *function; /* that it is in, or NULL */
	List locals; /* of that function, so far */
} Walk;

static int walk_statement(Walk *walk, int at);
static int walk_members(Walk *walk, int at, const char *class_name);

/* Outside the source it is the empty token, so code that is misread does no harm. */
static Token *token_at(const Walk *walk, int at) {
	return &walk->token[at >= 0 && at < walk->count ? at : walk->count];
}

static bool is(const Walk *walk, int at, const char *texts) {
	return is_one_of(token_at(walk, at), texts);
}

/* The first of these from there on, outside any brackets; or else the end. */
static int find(const Walk *walk, int at, const char *texts) {
	while (at < walk->count && !is(walk, at, texts))
		at = token_at(walk, at)->next;
	return at < walk->count ? at : walk->count;
}

static void add_before(Walk *walk, int at, const char *code) {
	token_at(walk, at)->before = kept("%s%s ", token_at(walk, at)->before, code);
}

static void add_after(Walk *walk, int at, const char *code) {
	token_at(walk, at)->after = kept("%s %s", token_at(walk, at)->after, code);
}

static void watch_after(Walk *walk, int at, const Declared *variable) {
	add_after(walk, at, walk->calls->watch(walk->function, variable));
}

/* == Functions == */

static int walk_block(Walk *walk, int at, const char *start) {
	const int end = token_at(walk, at)->next;
	add_after(walk, at, start);
	for (int i = at + 1; i < end - 1;)
		i = walk_statement(walk, i);
	return end;
}

/* `parameters` is their bracket, or NONE. One that only leads to some variable is not watched. */
static int walk_function(Walk *walk, const Function *function, int parameters, int body) {
	const Walk outer = *walk;
	walk->function = function;
	walk->locals = (List){0};
	add_after(walk, body, walk->calls->start_function(function));
	Declarations found = {0};
	if (parameters != NONE)
		found = find_parameters(walk->token, parameters + 1, token_at(walk, parameters)->next - 1);
	for (const Declared *item = found.item; item < found.item + found.count; item++)
		if (!item->is_number && !item->is_pointer && item->dimensions == 0)
			watch_after(walk, body, item);
	const int end = walk_block(walk, body, "");
	add_before(walk, end - 1, walk->calls->end_function(function));
	walk->function = outer.function;
	walk->locals = outer.locals;
	return end;
}

/* The body of the lambda that starts there, or NONE. */
static int find_lambda(const Walk *walk, int at) {
	if (is(walk, at, "->") && is(walk, at + 1, "{"))
		return at + 1;
	const bool has_captures = is(walk, at, "[") && at > 0 && is(walk, at - 1, "= ( , return");
	return has_captures && is(walk, token_at(walk, at)->next, "( {") ? find(walk, at, "{") : NONE;
}

/* Only a lambda, or a class with no name, has statements there. */
static void walk_expression(Walk *walk, int at, int end) {
	const Function *lambda = &(Function){walk->function ? walk->function->name : "", false, false};
	while (at < end) {
		const int next = token_at(walk, at)->next;
		const bool has_class = walk->calls->is_java && is(walk, at, "(") && is(walk, next, "{") &&
			!is(walk, at - 1, "switch");
		if (find_lambda(walk, at) != NONE)
			at = walk_function(walk, lambda, NONE, find_lambda(walk, at));
		else if (has_class)
			at = walk_members(walk, next, "");
		else
			at++;
	}
}

/* == Declarations == */

/* The first tokens of a declaration, up to its first '=', ';' or '{'. */
typedef struct {
	int start, end;
	int kind; /* the word "class", or the like; or NONE */
	int parameters; /* their bracket, or NONE */
} Head;

static bool has_word(const Walk *walk, Head head, const char *words) {
	return find(walk, head.start, words) < head.end;
}

static Head read_head(const Walk *walk, int at) {
	while (is(walk, at, "@") && !is(walk, at + 1, "interface")) /* an annotation */
		at = is(walk, at + 2, "(") ? token_at(walk, at + 2)->next : at + 2;
	Head head = {at, at, NONE, NONE};
	for (; head.end < walk->count; head.end = skip_part(walk->token, head.end, walk->count)) {
		const int i = head.end;
		if (is(walk, i, "operator") && !walk->calls->is_java)
			head.end = find(walk, i, "(") - 1;
		else if (is(walk, i, "= ; {"))
			break;
		else if (is(walk, i, "(") && head.parameters == NONE)
			head.parameters = i;
		else if (head.kind == NONE && is(walk, i, "class enum interface struct union"))
			head.kind = i;
	}
	const bool is_record = walk->calls->is_java && has_word(walk, head, "record");
	if (head.parameters != NONE) /* as in: struct Piece next(void) */
		head.kind = is_record ? find(walk, at, "record") : NONE;
	return head;
}

static bool defines_type(const Walk *walk, Head head) {
	return head.kind != NONE && is(walk, head.end, "{") && !is(walk, head.kind - 1, ".");
}

/* Returns the index after its ';'. In Java, a class has none. */
static int walk_to_end(Walk *walk, Head head) {
	int at = head.end;
	if (defines_type(walk, head) && !has_word(walk, head, "enum union"))
		at = walk_members(walk, at, token_at(walk, head.kind + 1)->text);
	if (defines_type(walk, head) && walk->calls->is_java)
		return token_at(walk, head.end)->next;
	const int end = find(walk, at, ";");
	walk_expression(walk, defines_type(walk, head) ? at : head.start, end);
	return end + 1;
}

/* A constructor, a destructor or an operator may run while a container is half changed. */
static int walk_definition(Walk *walk, Head head, const char *class_name) {
	int body = head.end;
	while (is(walk, token_at(walk, body)->next, ", {") &&
		!walk->calls->is_java) /* as in: x{0}, y{0} */
		body = find(walk, token_at(walk, body)->next, "{");
	const int name = head.parameters - 1;
	const bool is_special = name < head.start || has_word(walk, head, "operator ~") ||
		(class_name && equals(token_at(walk, name)->text, class_name)) ||
		(name >= 2 && equals(token_at(walk, name)->text, token_at(walk, name - 2)->text));
	if (is_special || has_word(walk, head, "constexpr consteval"))
		return token_at(walk, body)->next;
	const Function function = {.name = token_at(walk, name)->text,
		.has_this = class_name && !has_word(walk, head, "static"),
		.returns_value = !has_word(walk, head, "void")};
	return walk_function(walk, &function, head.parameters, body);
}

/* One of a class, which adds to `members`; or else of the file. */
static int walk_declaration(Walk *walk, int at, const char *class_name, List *members) {
	if (is(walk, at + 1, ":")) /* as in public: */
		return at + 2;
	const Head head = read_head(walk, at);
	const bool has_body = is(walk, head.end, "{") && head.kind == NONE;
	if (has_body && (head.parameters != NONE || walk->calls->is_java))
		return walk_definition(walk, head, class_name);
	if (has_body && has_word(walk, head, "namespace extern"))
		return walk_members(walk, head.end, NULL);
	const int end = walk_to_end(walk, head);
	if (walk->calls->is_java) /* reflection finds the fields */
		return end;
	const Declarations found = find_variables(walk->token, head.start, end);
	for (int i = 0; i < found.count; i++) {
		const Declared *variable = &found.item[i];
		if (class_name && !variable->may_be_function && !has_word(walk, head, "static"))
			list_add(members, variable->name);
		if (!class_name && !variable->is_number)
			watch_after(walk, end - 1, variable);
	}
	return end;
}

/* Of a class, or with no name of a namespace. */
static int walk_members(Walk *walk, int at, const char *class_name) {
	const int end = token_at(walk, at)->next;
	List members = {0};
	for (int i = at + 1; i < end - 1;)
		i = walk_declaration(walk, i, class_name, &members);
	if (members.count > 0)
		add_before(walk, end - 1, walk->calls->list_members(&members));
	return end;
}

/* == Statements == */

/* A variable of Java only leads to its object, so it is watched whenever it gets a new one. */
static int walk_simple_statement(Walk *walk, int at) {
	const bool is_java = walk->calls->is_java;
	const Head head = read_head(walk, at);
	const int end = walk_to_end(walk, head);
	if (is_java && is(walk, at + 1, "=") && list_has(&walk->locals, token_at(walk, at)->text))
		watch_after(walk, end - 1, &(Declared){.name = token_at(walk, at)->text});
	if (is_java && defines_type(walk, head))
		return end;
	const Declarations found = find_variables(walk->token, head.start, end);
	for (const Declared *item = found.item; item < found.item + found.count; item++) {
		if (!item->is_number)
			list_add(&walk->locals, item->name);
		if (!item->is_number && (item->has_value || !is_java))
			watch_after(walk, end - 1, item);
	}
	return end;
}

/* The statement that another one governs. It is given braces. */
static int walk_body(Walk *walk, int at) {
	if (is(walk, at, "{"))
		return walk_block(walk, at, walk->calls->block_start);
	add_before(walk, at, "{");
	const int end = walk_statement(walk, at);
	add_after(walk, end - 1, "}");
	return end;
}

static int after_condition(const Walk *walk, int at) {
	return token_at(walk, find(walk, at, "("))->next;
}

/* Its cases jump past the start of its block, so it is put in another. */
static int walk_switch(Walk *walk, int at) {
	add_before(walk, at, kept("{ %s", walk->calls->block_start));
	const int end = walk_block(walk, after_condition(walk, at), "");
	add_after(walk, end - 1, "}");
	return end;
}

/* It adds no step before the statement. */
static int walk_bare_statement(Walk *walk, int at) {
	if (is(walk, at, "{"))
		return walk_body(walk, at);
	if (is(walk, at, "if")) {
		const int end = walk_body(walk, after_condition(walk, at));
		return is(walk, end, "else") ? walk_body(walk, end + 1) : end;
	}
	if (is(walk, at, "for while synchronized") && is(walk, at + 1, "("))
		return walk_body(walk, after_condition(walk, at));
	if (is(walk, at, "do"))
		return find(walk, walk_body(walk, at + 1), ";") + 1;
	if (is(walk, at, "switch"))
		return walk_switch(walk, at);
	if (is(walk, at, "try")) {
		do
			at = walk_body(walk, find(walk, at, "{"));
		while (is(walk, at, "catch finally"));
		return at;
	}
	if (is(walk, at + 1, ":")) /* a label */
		return is(walk, at + 2, "}") ? at + 2 : walk_bare_statement(walk, at + 2);
	return walk_simple_statement(walk, at);
}

static int walk_statement(Walk *walk, int at) {
	if (is(walk, at, ";"))
		return at + 1;
	if (is(walk, at, "case default")) {
		const int mark = find(walk, at, ": ->");
		return is(walk, mark, "->") ? walk_body(walk, mark + 1) : mark + 1;
	}
	if (token_at(walk, at)->line > 0) {
		walk->steps++;
		add_before(walk, at, walk->calls->step(walk->steps, token_at(walk, at)->line));
	}
	return walk_bare_statement(walk, at);
}

/* In Java, all that is outside a class belongs to one with no name. */
void add_calls(Tokens *tokens, const Calls *calls) {
	Walk walk = {.token = tokens->item, .calls = calls, .count = tokens->count};
	for (int at = 0; at < tokens->count;)
		at = walk_declaration(&walk, at, calls->is_java ? "" : NULL, &(List){0});
}
