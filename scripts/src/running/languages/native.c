/* C and C++. */
#include "../../base/base.h"
#include "../../system/system.h"
#include "../program.h"
#include "../source.h"
#include "errors.h"
#include "preprocessed.h"

#include <string.h>

enum { MOST_CLIMB = 6 }; /* the depth of the workshop */

/* New compilers refuse these, but judges' compilers only warn. */
#define AS_OLDER_C                                                                                 \
	" -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion"                    \
	" -Wno-incompatible-pointer-types -Wno-incompatible-function-pointer-types"                    \
	" -Wno-return-mismatch -Wno-return-type -Wno-declaration-missing-parameter-type"

#define VISUAL_STUDIO "-include .compat/visual-studio.h"

/* The flags to try, in order, up to NULL. */
static const char *const C_DIALECTS[] = {"", "-std=gnu17" AS_OLDER_C, NULL};
static const char *const CPP_DIALECTS[] = {
	"-std=gnu++20", "-std=gnu++17", "-std=gnu++14", "", NULL};

static bool is_cpp(const Program *program) { return !ends_with(program->name, ".c"); }

/* == The workshop == */

/* It is ASCII, which a compiler can read in any code page. */
static const char *name_of_copy(const Program *program) {
	return is_cpp(program) ? "your-solution.cpp" : "your-solution.c";
}

static bool stays_in_workshop(const char *name) {
	int climbs = 0;
	for (const char *up = strstr(name, ".."); up; up = strstr(up + 2, ".."))
		climbs++;
	return climbs <= MOST_CLIMB && !is_absolute(name);
}

/* The user's own headers may be in an encoding that the compiler cannot read, as the source may.
 * `folder` is that of the code, from the source's. */
static void copy_headers(
	const Program *program, const char *folder, const char *code, List *copied) {
	for (const char *line = code; *line; line = next_line(line)) {
		char written[256];
		const bool is_include = sscanf(line, " # include \"%255[^\"\n]", written) == 1;
		if (!is_include || is_absolute(written))
			continue;
		const char *name = join_path(folder, written);
		const char *path = real_path(join_path(folder_of(program->original), name));
		if (!path || !is_file(path) || list_has(copied, path) || !stays_in_workshop(name))
			continue;
		list_add(copied, path);
		Text header = {0};
		load_source(path, &header);
		save_for_compiler(program, name, text_of(&header));
		copy_headers(program, folder_of(name), text_of(&header), copied);
		text_free(&header);
	}
}

static void fill_workshop(const Program *program) {
	const char *code = text_of(&program->source);
	const char *name = replaced(made_safe(program->name), "\\", "\\\\");
	name = replaced(name, "\"", "\\\"");
	save_for_compiler(program, program->name, code); /* for the compiler to quote from */
	save_for_compiler(program, name_of_copy(program), kept("#line 1 \"%s\"\n%s", name, code));
	List copied = {0};
	copy_headers(program, ".", code, &copied);
	copy_own_folder("compat", join_path(program->workshop, ".compat"));
}

/* == The compiler == */

/* $CC or $CXX may hold flags. */
static List chosen_compiler(const Program *program) {
	const char *chosen = get_variable(is_cpp(program) ? "CXX" : "CC");
	List words = {0};
	if (chosen && find_program(chosen))
		list_add(&words, chosen); /* a path with blanks in it */
	else if (chosen)
		list_add_words(&words, chosen);
	if (words.count == 0)
		list_add(&words, is_cpp(program) ? SYSTEM.cpp_compiler : SYSTEM.c_compiler);
	return words;
}

/* A flag such as -Iinclude is meant from where the user is, and the build is not run there. */
static const char *with_real_path(const char *flag) {
	const char *path = flag;
	if (starts_with(flag, "-I") || starts_with(flag, "-L"))
		path += strlen("-I");
	const bool is_path = *path != '-' && *path != '\0' && real_path(path);
	if (!is_path)
		return flag;
	return kept("%.*s%s", (int)(path - flag), flag, real_path(path));
}

/* The user's flags have the last word. */
static bool run_compiler(const Program *program, const char *flags, const char *output) {
	const List chosen = chosen_compiler(program);
	List command = {0};
	list_add(&command, need_tool(program, chosen.item[0]));
	list_add_words(&command, kept("-DONLINE_JUDGE %s", flags));
	for (int i = 1; i < chosen.count; i++)
		list_add(&command, with_real_path(chosen.item[i]));
	list_add_all(&command,
		(const char *[]){"-iquote", folder_of(program->original), "-idirafter", ".compat", "-o",
			output, name_of_copy(program), "-lm", NULL});
	return try_step(program, &command);
}

/* Returns the first dialect that the code builds in, or NULL. */
static const char *compile(const Program *program, const char *flags, const char *output) {
	const char *const *dialects = is_cpp(program) ? CPP_DIALECTS : C_DIALECTS;
	for (const char *const *dialect = dialects; *dialect; dialect++)
		if (run_compiler(program, kept("%s %s %s", flags, SYSTEM.stack_flag, *dialect), output))
			return *dialect;
	return NULL;
}

/* Keeps the strings of the preprocessed source that could name a file. */
static void read_constants(Program *program, const char *dialect) {
	if (!run_compiler(program, kept("-O2 -E -w %s", dialect), "preprocessed"))
		return;
	Text code = {0};
	load_file(join_path(program->workshop, "preprocessed"), &code);
	const List constants = find_c_constants(text_of(&code));
	for (int i = 0; i < constants.count; i++)
		add_constant(program, constants.item[i]);
	text_free(&code);
}

static void build_native(Program *program) {
	const char *output = kept("built%s", SYSTEM.program_suffix);
	const char *flags = kept("-O2 %s", SYSTEM.static_flag);
	fill_workshop(program);
	const char *dialect = compile(program, flags, output);
	if (!dialect && strstr(last_step_said(), "_s")) { /* it may lack scanf_s, or the like */
		program->flags = VISUAL_STUDIO;
		dialect = compile(program, kept("%s %s", flags, program->flags), output);
		if (dialect)
			note(
				"scanf_s and its kin were supplied; they are Visual Studio's, and a judge's gcc "
				"lacks them");
	}
	if (!dialect)
		cannot_build(program);
	program->flags = kept("%s %s", program->flags, dialect);
	list_add(&program->command, join_path(program->workshop, output));
	read_constants(program, dialect);
}

/* == Checks == */

static List build_checked(const Program *program) {
	static const char CHECKS[] =
		"-g -O0 -w -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS "
		"-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";
	const char *output = kept("checked%s", SYSTEM.program_suffix);
	List command = {0};
	set_variable("ASAN_OPTIONS", "handle_abort=1:handle_sigill=1:handle_sigtrap=1:detect_leaks=0");
	set_variable("UBSAN_OPTIONS", "print_stacktrace=1");
	if (run_compiler(program, kept("%s %s %s", CHECKS, SYSTEM.stack_flag, program->flags), output))
		list_add(&command, join_path(program->workshop, output));
	return command;
}

/* It is named in the words of the check that found it. */
static Spot find_fault(const Program *program, const char *errors) {
	static const struct {
		const char *mark;
		bool is_quoted; /* the mark is part of the name */
		const char *ends; /* the characters that end the name */
	} FAULTS[] = {{"runtime error: ", false, "\n"}, {"Assertion ", true, "\n"},
		{"terminate called ", true, "\n"}, {"AddressSanitizer: ", false, " \n"}};
	for (int i = 0; i < COUNT(FAULTS); i++) {
		const char *start = strstr(errors, FAULTS[i].mark);
		if (!start)
			continue;
		const char *line = start_of_line(errors, start);
		if (!FAULTS[i].is_quoted)
			start += strlen(FAULTS[i].mark);
		return (Spot){find_first_frame(line, program->built_as, ":"),
			kept("%.*s", (int)strcspn(start, FAULTS[i].ends), start)};
	}
	return (Spot){0};
}

#define PRINTING "fprintf(stderr, \"FORMAT\\n\", VALUES);"

const Language C_LANGUAGE = {
	.suffixes = {".c"},
	.build = build_native,
	.build_checked = build_checked,
	.find_fault = find_fault,
	.printing = PRINTING,
	.printing_with_list =
		"fprintf(stderr, \"\\nFORMAT\", VALUES);\n"
		"for (int h = 0; h < height; h++) fprintf(stderr, \"%d,\", LIST[h]);",
};

const Language CPP_LANGUAGE = {
	.suffixes = {".cpp", ".cc", ".cxx"},
	.build = build_native,
	.build_checked = build_checked,
	.find_fault = find_fault,
	.printing = PRINTING,
	.printing_with_list =
		"fprintf(stderr, \"\\nFORMAT\", VALUES);\n"
		"for (int p : LIST) fprintf(stderr, \"%d,\", p);",
	.cannot_run = {"version `GLIBCXX", "version `CXXABI", "Library not loaded"},
};
