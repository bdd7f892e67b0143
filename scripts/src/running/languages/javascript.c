/* JavaScript, which Node runs after scripts/starters/start.cjs. */
#include "../running.h"

/* The package.json is above every job's folder, so it decides for the source's neighbours too. */
static bool parses(const Program *program, const char *package) {
	List check = {0};
	save_string(scratch_path("package.json"), package);
	list_add_all(&check,
		(const char *[]){
			need_tool(program, "node"), "--check", join_path(".", program->name), NULL});
	return try_step(program, &check);
}

static void build_javascript(Program *program) {
	copy_own_folder("starters", scratch_path("starters"));
	save_string(join_path(program->build_folder, program->name), text_of(&program->source));
	bool is_sound = parses(program, "{\"type\": \"commonjs\"}");
	if (!is_sound)
		is_sound = parses(program, "{\"type\": \"module\"}");
	if (!is_sound)
		cannot_build(program);

	List *command = &program->command[USUAL_BUILD];
	list_add_all(command,
		(const char *[]){
			need_tool(program, "node"), "--require", scratch_path("starters/start.cjs"), NULL});
	if (SYSTEM.can_enlarge_any_stack)
		list_add(command, "--stack-size=60000");
	if (program->megabytes > 0)
		list_add(command, kept("--max-old-space-size=%ld", program->megabytes));
	list_add(command, join_path(".", program->name));
	/* Node takes the loader's path as a URL, so that must have no name of the user's in it. */
	list_add_words(&program->for_own_modules,
		kept("--no-warnings --experimental-loader %s/starters/resolve.mjs", way_to_scratch()));
}

/* The frames of a module are URLs, which have %20 for a blank. */
static SourceLine find_fault(const Program *program, const char *errors) {
	for (const char *c = program->built_as; *c; c++)
		errors = replaced(errors, kept("%%%02X", (unsigned char)*c), kept("%c", *c));
	return find_frame_after_exception(program, errors);
}

const Language JAVASCRIPT = {
	.suffixes = {".js", ".mjs", ".cjs"},
	.build = build_javascript,
	.is_watched = true,
	.find_fault = find_fault,
	.printing = "console.error(\"FORMAT\", VALUES);",
	.cannot_run = {"Error: Cannot find module", "ERR_MODULE_NOT_FOUND"},
	.heap_is_full = "heap out of memory",
};
