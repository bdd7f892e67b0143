/* The calls that a copy of a source makes to its follower, in scripts/starters/. */
#include "source.h"

/* == C and C++: follow.hpp == */

enum { MOST_DIMENSIONS = 4 }; /* as in follow.hpp */

static const char *step(int number, int line) {
	return kept("solver_follow::step(%d, %d);", number, line);
}

static const char *start_function(const Function *function) {
	(void)function;
	return "solver_follow::Call solver_follow_call;";
}

static const char *end_cpp_function(const Function *function) {
	(void)function;
	return "";
}

/* In C, but not in C++, a function need not return a value that nobody uses. */
static const char *end_c_function(const Function *function) {
	return function->returns_value ? "return {};" : "";
}

static const char *watch(const Function *function, const Declared *variable) {
	if (variable->dimensions > MOST_DIMENSIONS)
		return "";
	const char *first = variable->name;
	const char *lengths = "";
	for (int i = 0; i < variable->dimensions; i++) {
		lengths = kept("%s, sizeof %s / sizeof %s[0]", lengths, first, first);
		first = kept("%s[0]", first);
	}
	const char *size = variable->dimensions > 0 ? variable->name : kept("(&%s)[0]", first);
	const char *call = kept("solver_follow::watch(\"%s:%s\", sizeof %s, %s%s);",
		function ? function->name : "", variable->name, size, first, lengths);
	return function ? call : kept("static const bool solver_follow_%s = %s", variable->name, call);
}

static const char *list_members(const List *names) {
	Text code = {0};
	text_add(&code,
		"public: void solver_follow_members(solver_follow::Node *solver_follow_node) const {");
	for (int i = 0; i < names->count; i++)
		text_add(&code, " solver_follow::walk(part_of(solver_follow_node, \".%s\"), this->%s);",
			names->item[i], names->item[i]);
	text_add(&code, " }");
	return text_kept(&code);
}

const char *make_followed_c(const char *preprocessed, bool is_cpp) {
	const Calls calls = {.step = step,
		.block_start = "solver_follow::Block solver_follow_block;",
		.start_function = start_function,
		.end_function = is_cpp ? end_cpp_function : end_c_function,
		.watch = watch,
		.list_members = list_members};
	Tokens tokens = read_tokens(preprocessed);
	for (Token *token = tokens.item; token < tokens.item + tokens.count; token++) {
		const bool is_member = token > tokens.item && is_one_of(token - 1, ":: . ->");
		if (is_one_of(token, "malloc calloc realloc free") && !is_member)
			token->text = kept("followed_%s", token->text);
		if (!is_cpp && token->line > 0 &&
			is_one_of(token, "catch class delete new operator private public template this try"))
			token->text = kept("%s_", token->text);
	}
	add_calls(&tokens, &calls);
	return write_copy(&tokens);
}

/* == Java: Follower.java == */

#define FOLLOWER "solver_tools.Follower"

static const char *java_step(int number, int line) {
	return kept(FOLLOWER ".step(%d, %d);", number, line);
}

/* Its follower finds the static fields by itself. */
static const char *java_watch(const Function *function, const Declared *variable) {
	return kept(FOLLOWER ".watch(\"%s:%s\", %s);", function->name, variable->name, variable->name);
}

static const char *start_method(const Function *function) {
	return kept(FOLLOWER ".enter(java.lang.invoke.MethodHandles.lookup().lookupClass()); try { %s",
		function->has_this ? java_watch(function, &(Declared){.name = "this"}) : "");
}

static const char *end_method(const Function *function) {
	(void)function;
	return "} finally { " FOLLOWER ".leave(); }";
}

const char *make_followed_java(const char *source) {
	const Calls calls = {.is_java = true,
		.step = java_step,
		.block_start = "",
		.start_function = start_method,
		.end_function = end_method,
		.watch = java_watch};
	Tokens tokens = read_tokens(source);
	add_calls(&tokens, &calls);
	return write_copy(&tokens);
}
