#include "judge-pairs.h"

#include "../base/base.h"
#include "../running/running.h"
#include "../system/system.h"

#include <string.h>

const char *inputs_above(const char *path) {
	for (; !equals(folder_of(path), path); path = folder_of(path))
		if (equals(base_of(path), "inputs") && is_project(folder_of(path)))
			return path;
	return NULL;
}

/* By its first bytes, since on some disks every file may be run. */
static bool holds_program(const char *path) {
	static const char *const STARTS[] = {
		"\177ELF", "\xCF\xFA\xED\xFE", "\xCA\xFE\xBA\xBE", "MZ", "#!"};
	Text start = {0};
	load_ends(path, strlen(STARTS[0]), 0, &start);
	bool is_code = false;
	for (int i = 0; i < COUNT(STARTS); i++)
		if (starts_with(text_of(&start), STARTS[i]))
			is_code = true;
	text_free(&start);
	return is_code;
}

/* .ans comes first, since an editor leaves the last run's output in .out. */
static const char *with_answer_suffix(const char *path) {
	const char *answer = kept("%s.ans", stem_of(path));
	const char *output = kept("%s.out", stem_of(path));
	if (is_file(answer))
		return answer;
	if (is_file(output) && !holds_program(output))
		return output;
	return NULL;
}

static const char *at_or_with_suffix(const char *path) {
	if (is_file(path))
		return path;
	return with_answer_suffix(path);
}

const char *find_expected_file(const char *input) {
	const char *inputs = inputs_above(input);
	if (inputs)
		return at_or_with_suffix(kept("%s/expected%s", folder_of(inputs), input + strlen(inputs)));
	if (ends_with(input, ".in"))
		return with_answer_suffix(input);
	return NULL;
}

/* As output1.txt for input1.txt, and out/1 for in/1. It is the name itself if that has no such
 * word. */
static const char *output_name(const char *name) {
	static const char *const WORDS[][2] = {
		{"input", "output"}, {"Input", "Output"}, {"INPUT", "OUTPUT"}, {"/in/", "/out/"}};
	const char *path = kept("/%s", name);
	for (int i = 0; i < COUNT(WORDS); i++)
		path = replaced(path, WORDS[i][0], WORDS[i][1]);
	return path + 1;
}

static bool has_dot_in_file(const List *files) {
	for (int i = 0; i < files->count; i++)
		if (ends_with(files->item[i], ".in"))
			return true;
	return false;
}

/* Adds an input with its expected file, or else to those that have none. */
static void add_pair(Pairs *pairs, const char *name) {
	const char *expected = find_expected_file(join_path(pairs->folder, name));
	if (!expected && !equals(output_name(name), name))
		expected = at_or_with_suffix(join_path(pairs->folder, output_name(name)));
	if (expected) {
		list_add(&pairs->names, name);
		list_add(&pairs->answers, expected);
	} else {
		list_add(&pairs->unpaired, name);
	}
}

static bool is_answer_or_notes(const char *name) {
	const char *suffix = suffix_of(name);
	return equals(suffix, ".ans") || equals(suffix, ".out") || equals(suffix, ".md");
}

static bool is_input(const char *name, bool is_in_inputs, bool goes_by_suffix) {
	if (is_in_inputs)
		return !equals(base_of(name), "options");
	if (goes_by_suffix)
		return ends_with(name, ".in");
	if (language_of(name) || is_answer_or_notes(name))
		return false;
	return !equals(output_name(name), name);
}

Pairs find_pairs(const char *folder) {
	const List files = list_files(folder);
	const bool is_in_inputs = inputs_above(folder) != NULL;
	const bool goes_by_suffix = has_dot_in_file(&files);
	Pairs pairs = {.folder = folder};
	for (int i = 0; i < files.count; i++)
		if (is_input(files.item[i], is_in_inputs, goes_by_suffix))
			add_pair(&pairs, files.item[i]);
	return pairs;
}
