/* C and C++. */
#include "../running.h"
#include "../source/source.h"

/* New compilers refuse these, but judges' compilers only warn. */
#define AS_OLDER_C                                                                                 \
	" -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion"                    \
	" -Wno-incompatible-pointer-types -Wno-incompatible-function-pointer-types"                    \
	" -Wno-return-mismatch -Wno-return-type -Wno-declaration-missing-parameter-type"

/* If the compiler's errors have the mark, the code may build with those flags. */
static const struct {
	const char *mark, *flags, *note;
} REMEDIES[] = {
	{"_s", "-include .compat/visual-studio.h",
		MESSAGE("scanf_s and its kin were supplied; they are Visual Studio's, and a judge's gcc "
				"lacks them")},
	{"BOJ", "-UBOJ -DBOJ=BOJ",
		MESSAGE("the solution uses BOJ as a name, but that judge defines it as a macro")},
};

/* The flags to try, the newest first, up to NULL. */
static const char *const C_DIALECTS[] = {"", "-std=gnu17" AS_OLDER_C, NULL};
static const char *const CPP_DIALECTS[] = {
	"-std=gnu++20", "-std=gnu++17", "-std=gnu++14", "", NULL};

static bool is_cpp(const Program *program) { return !ends_with(program->name, ".c"); }

/* == The build folder == */

/* It is ASCII, which a compiler can read in any code page. */
static const char *name_of_copy(const Program *program) {
	return is_cpp(program) ? "your-solution.cpp" : "your-solution.c";
}

static bool stays_in_scratch(const char *name) {
	int climbs = 0;
	for (const char *up = strstr(name, ".."); up; up = strstr(up + 2, ".."))
		climbs++;
	return climbs <= FOLDER_DEPTH && !is_absolute(name);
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
		if (!path || !is_file(path) || list_has(copied, path) || !stays_in_scratch(name))
			continue;
		list_add(copied, path);
		Text header = {0};
		load_source(path, &header);
		save_for_compiler(program, name, text_of(&header));
		copy_headers(program, folder_of(name), text_of(&header), copied);
		text_free(&header);
	}
}

static void fill_build_folder(const Program *program) {
	const char *code = text_of(&program->source);
	const char *name = escaped_for_code(made_safe(program->name));
	save_for_compiler(program, program->name, code); /* for the compiler to quote from */
	save_for_compiler(program, name_of_copy(program), kept("#line 1 \"%s\"\n%s", name, code));
	List copied = {0};
	copy_headers(program, ".", code, &copied);
	copy_own_folder("compat", join_path(program->build_folder, ".compat"));
}

/* == Strings that may name a file ==
 * These are read from what the preprocessor makes of a source, where macros are gone and so is code
 * that is switched off. */

/* The strings in the user's own code, joined as the compiler joins them. None if that code has
 * nothing that opens a file. */
static List find_c_constants(const char *code) {
	const Tokens tokens = read_tokens(code);
	List constants = {0};
	bool opens_files = false;
	const char *joined = "";
	for (const Token *token = tokens.item; token < tokens.item + tokens.count; token++) {
		const char *word = token->kind == WORD ? token->text : "";
		if (strstr(word, "open") || strstr(word, "fstream") || strstr(word, "filebuf"))
			opens_files = true;
		joined = token->kind == STRING ? kept("%s%s", joined, content_of(token)) : "";
		if (*joined && token[1].kind != STRING)
			list_add(&constants, joined);
	}
	return opens_files ? constants : (List){0};
}

/* == The compiler == */

/* $CC or $CXX may hold flags. */
static List chosen_compiler(bool is_for_cpp) {
	const char *chosen = get_variable(is_for_cpp ? "CXX" : "CC");
	List words = {0};
	if (chosen && find_program(chosen))
		list_add(&words, chosen); /* a path with blanks in it */
	else if (chosen)
		list_add_words(&words, chosen);
	if (words.count == 0)
		list_add(&words, is_for_cpp ? SYSTEM.cpp_compiler : SYSTEM.c_compiler);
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
static bool run_compiler(
	const Program *program, const char *flags, const char *source, const char *output) {
	const List chosen = chosen_compiler(!ends_with(source, ".c"));
	List command = {0};
	list_add(&command, need_tool(program, chosen.item[0]));
	list_add_words(&command, kept("-DONLINE_JUDGE -DBOJ %s", flags));
	for (int i = 1; i < chosen.count; i++)
		list_add(&command, with_real_path(chosen.item[i]));
	list_add_all(&command,
		(const char *[]){"-iquote", folder_of(program->original), "-idirafter", ".compat", "-o",
			output, source, "-lm", NULL});
	return try_step(program, &command);
}

/* Returns the first dialect that the code builds in. Otherwise it returns NULL, and gives the
 * errors of the newest dialect. A compiler that lacks one names its flag. */
static const char *compile(const Program *program, const char *output, const char **errors) {
	const char *const *dialects = is_cpp(program) ? CPP_DIALECTS : C_DIALECTS;
	const char *flags = kept("-O2 %s %s %s", SYSTEM.static_flag, SYSTEM.stack_flag, program->flags);
	bool has_errors = false;
	for (const char *const *dialect = dialects; *dialect; dialect++) {
		if (run_compiler(program, kept("%s %s", flags, *dialect), name_of_copy(program), output))
			return *dialect;
		if (has_errors)
			continue;
		*errors = last_step_said();
		has_errors = !**dialect || !strstr(*errors, *dialect);
	}
	return NULL;
}

/* Keeps the strings of the preprocessed source that could name a file. */
static void read_constants(Program *program) {
	const char *flags = kept("-O2 -E -w %s", program->dialect);
	if (!run_compiler(program, flags, name_of_copy(program), "preprocessed"))
		return;
	Text code = {0};
	load_file(join_path(program->build_folder, "preprocessed"), &code);
	const List constants = find_c_constants(text_of(&code));
	for (int i = 0; i < constants.count; i++)
		add_constant(program, constants.item[i]);
	text_free(&code);
}

static void build_source(Program *program) {
	const char *output = kept("built%s", SYSTEM.program_suffix);
	const char *errors = "";
	fill_build_folder(program);
	const char *dialect = compile(program, output, &errors);
	for (int i = 0; i < COUNT(REMEDIES) && !dialect; i++) {
		if (!strstr(errors, REMEDIES[i].mark))
			continue;
		program->flags = kept("%s %s", program->flags, REMEDIES[i].flags);
		dialect = compile(program, output, &errors);
		if (dialect)
			note("%s", translated(REMEDIES[i].note));
	}
	if (!dialect)
		cannot_build(program, errors);
	program->dialect = dialect;
	list_add(&program->command[USUAL_BUILD], join_path(program->build_folder, output));
	read_constants(program);
}

/* == Checks == */

/* Returns the program's path, or NULL. */
static const char *compile_with_checks(const Program *program, const char *source) {
	static const char CHECKS[] =
		"-g -O0 -w -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS "
		"-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";
	const char *flags =
		kept("%s %s %s %s", CHECKS, SYSTEM.stack_flag, program->flags, program->dialect);
	const char *output = kept("checked%s", SYSTEM.program_suffix);
	if (!run_compiler(program, flags, source, output))
		return NULL;
	return join_path(program->build_folder, output);
}

/* On some machines the checks fail, or spin, before main. An empty program shows that. */
static void build_checked(Program *program) {
	static const double STARTING_SECONDS = 1;
	const char *empty = kept("empty-%s", name_of_copy(program));
	set_variable("ASAN_OPTIONS", "handle_abort=1:handle_sigill=1:handle_sigtrap=1:detect_leaks=0");
	set_variable("UBSAN_OPTIONS", "print_stacktrace=1");
	save_string(join_path(program->build_folder, empty), "int main(void) { return 0; }\n");
	const char *path = compile_with_checks(program, empty);
	if (!path)
		return;
	const char *log = scratch_path("build.log");
	const Setup setup = {SYSTEM.null_device, log, log, .seconds = STARTING_SECONDS};
	if (!succeeded(run_alone((const char *[]){path, NULL}, setup))) {
		note("a build with checks cannot run here, so undefined behaviour was not looked for");
		return;
	}
	path = compile_with_checks(program, name_of_copy(program));
	if (path)
		list_add(&program->command[CHECKED_BUILD], path);
}

/* == Following == */

/* C is followed as C++, which has the templates that walk a variable. */
static void build_followed(Program *program) {
	static const char C_AS_CPP[] = "-std=gnu++17 -fpermissive -Wno-narrowing -Drestrict=__restrict";
	const char *flags = kept("-w %s", is_cpp(program) ? program->dialect : C_AS_CPP);
	const char *folder = program->build_folder;
	const char *output = kept("followed%s", SYSTEM.program_suffix);
	if (!find_program(chosen_compiler(true).item[0]))
		return;
	Text code = {0};
	load_file(join_path(folder, name_of_copy(program)), &code);
	save_string(join_path(folder, "followed.cpp"), text_of(&code));
	if (!run_compiler(
			program, kept("-E %s %s", flags, program->flags), "followed.cpp", "preprocessed"))
		return;
	load_file(join_path(folder, "preprocessed"), &code);
	copy_own_folder("starters", join_path(folder, ".starters"));
	save_string(join_path(folder, "followed.cpp"),
		kept("#include \".starters/follow.hpp\"\n%s",
			make_followed_c(text_of(&code), is_cpp(program))));
	text_free(&code);
	flags = kept("%s %s %s .starters/recorder.cpp", flags, SYSTEM.static_flag, SYSTEM.stack_flag);
	if (run_compiler(program, flags, "followed.cpp", output))
		list_add(&program->command[FOLLOWED_BUILD], join_path(folder, output));
}

/* == Faults == */

/* The number in the first FILE:LINE that names the source, or 0. */
static int find_first_frame(const Program *program, const char *errors) {
	const char *mark = kept("%s:", program->built_as);
	for (const char *at = strstr(errors, mark); at; at = strstr(at + 1, mark)) {
		const bool is_whole_name = at == errors || strchr(" \n\"(/\\", at[-1]);
		if (is_whole_name && isdigit((unsigned char)at[strlen(mark)]))
			return (int)strtol(at + strlen(mark), NULL, 10);
	}
	return 0;
}

/* It is named in the words of the check that found it, unless those are only a signal's name. */
static SourceLine find_fault(const Program *program, const char *errors) {
	static const struct {
		const char *mark;
		bool is_quoted; /* the mark is part of the name */
		const char *ends; /* the characters that end the name */
		const char *name; /* in place of its own */
	} FAULTS[] = {{"runtime error: ", false, "\n", NULL}, {"Assertion ", true, "\n", NULL},
		{": assertion ", false, "\n", NULL}, {"terminate called ", true, "\n", NULL},
		{"uncaught exception of type ", true, "\n", NULL},
		{"AddressSanitizer: ILL", .name = MESSAGE("a check failed, such as that of an index")},
		{"AddressSanitizer: TRAP", .name = MESSAGE("a check failed, such as that of an index")},
		{"AddressSanitizer: ABRT", .name = MESSAGE("the program was aborted")},
		{"AddressSanitizer: SEGV", .name = MESSAGE("a use of a bad address (SEGV)")},
		{"AddressSanitizer: ", false, " \n", NULL}};
	for (int i = 0; i < COUNT(FAULTS); i++) {
		const char *start = strstr(errors, FAULTS[i].mark);
		if (!start)
			continue;
		const int line = find_first_frame(program, start_of_line(errors, start));
		if (FAULTS[i].name)
			return (SourceLine){.number = line, .what = translated(FAULTS[i].name)};
		if (!FAULTS[i].is_quoted)
			start += strlen(FAULTS[i].mark);
		return (SourceLine){
			.number = line, .what = kept("%.*s", (int)strcspn(start, FAULTS[i].ends), start)};
	}
	return (SourceLine){0};
}

#define PRINTING "fprintf(stderr, \"FORMAT\\n\", VALUES);"

const Language C_LANGUAGE = {
	.suffixes = {".c"},
	.build = {build_source, [CHECKED_BUILD] = build_checked, [FOLLOWED_BUILD] = build_followed},
	.find_fault = find_fault,
	.printing = PRINTING,
	.printing_with_list =
		"fprintf(stderr, \"\\nFORMAT\", VALUES);\n"
		"for (int h = 0; h < height; h++) fprintf(stderr, \"%d,\", LIST[h]);",
};

const Language CPP_LANGUAGE = {
	.suffixes = {".cpp", ".cc", ".cxx"},
	.build = {build_source, [CHECKED_BUILD] = build_checked, [FOLLOWED_BUILD] = build_followed},
	.find_fault = find_fault,
	.printing = PRINTING,
	.printing_with_list =
		"fprintf(stderr, \"\\nFORMAT\", VALUES);\n"
		"for (int p : LIST) fprintf(stderr, \"%d,\", p);",
	.cannot_run = {"version `GLIBCXX", "version `CXXABI", "Library not loaded"},
};
