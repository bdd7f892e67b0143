// Records the steps that a C or C++ solution runs, and the integers that its variables hold. It
// knows nothing of any game. scripts/src/finding/variables/variables.h describes what it writes. It
// uses only C's headers, which build far sooner.
#include "follow.hpp"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

namespace solver_follow {

enum { MOST_STEPS = 60000, MOST_VARIABLES = 1000, MOST_VISITS = 20000, DEEPEST = 8 };
enum { LARGEST_INTEGER = 1000000000 };

struct Node {
	Node *whole, *first_part, *next, *last_seen; // `last_seen` is one of its parts
	const char *shape;
	long key[2];
	int depth;
	int number; // of its path, from 1; 0 until that is written
	int seen; // the last look at it
	bool has_value;
	long long value;
};

struct Variable {
	Node *node;
	const char *address;
	Size size;
	Walker walker;
	long lengths[MOST_DIMENSIONS + 1];
};

static Node root;
static Variable variables[MOST_VARIABLES];
static int variable_count;

static FILE *recording;
static int line; // that is running
static int paths, looks, visits, steps;
static int cutoff_step, times_left;

// == Memory ==
// None is freed, so a pointer into it can always be followed.

struct Allocation {
	const char *start;
	Size size;
	bool is_array;
};

enum { ALIGNMENT = 16, ARENA_BYTES = 256 << 20, MOST_ALLOCATIONS = 1 << 20 };

static char *arena;
static Size arena_used;
static Allocation *allocations;
static int allocation_count;

void *allocate(Size size, bool is_array) {
	if (!arena) {
		arena = (char *)calloc(ARENA_BYTES, 1);
		allocations = (Allocation *)calloc(MOST_ALLOCATIONS, sizeof *allocations);
	}
	if (size >= ARENA_BYTES - arena_used || allocation_count == MOST_ALLOCATIONS)
		_Exit(0);
	char *start = arena + arena_used;
	arena_used += size / ALIGNMENT * ALIGNMENT + ALIGNMENT;
	allocations[allocation_count++] = {start, size, is_array};
	return start;
}

static const Allocation *find_allocation(const char *address) {
	const auto compare = [](const void *key, const void *item) {
		const Allocation *allocation = (const Allocation *)item;
		if (key < allocation->start)
			return -1;
		return key < allocation->start + allocation->size ? 0 : 1;
	};
	return (const Allocation *)bsearch(
		address, allocations, (Size)allocation_count, sizeof *allocations, compare);
}

void *reallocate(void *address, Size size) {
	const Allocation *old = find_allocation((const char *)address);
	void *start = allocate(size, true);
	return old ? memcpy(start, address, old->size < size ? old->size : size) : start;
}

long count_items(const void *address, Size size, bool *is_in_array) {
	const char *start = (const char *)address;
	if (const Allocation *allocation = find_allocation(start)) {
		const long count = (long)((Size)(allocation->start + allocation->size - start) / size);
		*is_in_array = allocation->is_array && allocation->size >= 2 * size;
		return *is_in_array || count == 0 ? count : 1;
	}
	for (const Variable *variable = variables; variable < variables + variable_count; variable++)
		if (start >= variable->address && start + size <= variable->address + variable->size)
			return 1;
	return 0;
}

// == Paths ==

static bool is_part(const Node *node, const char *shape, long key, long second_key) {
	return node && node->key[0] == key && node->key[1] == second_key &&
		(node->shape == shape || strcmp(node->shape, shape) == 0);
}

// Parts mostly come in the same order as in the last look.
static Node *find_part(Node *whole, const char *shape, long key, long second_key) {
	Node **link = whole->last_seen ? &whole->last_seen->next : &whole->first_part;
	if (!is_part(*link, shape, key, second_key))
		link = &whole->first_part;
	while (*link && !is_part(*link, shape, key, second_key))
		link = &(*link)->next;
	if (!*link) {
		*link = (Node *)malloc(sizeof(Node));
		**link = {whole, nullptr, nullptr, nullptr, shape, {key, second_key}, whole->depth + 1, 0,
			0, false, 0};
	}
	whole->last_seen = *link;
	return *link;
}

Node *part_of(Node *whole, const char *shape, long key, long second_key) {
	if (whole->depth == DEEPEST || ++visits > MOST_VISITS)
		return nullptr;
	Node *part = find_part(whole, shape, key, second_key);
	part->seen = looks;
	return part;
}

static void write_shape(const Node *node) {
	if (node == &root)
		return;
	write_shape(node->whole);
	const bool follows_arrow = node->depth > 1 && strcmp(node->whole->shape, "->") == 0;
	fputs(follows_arrow && node->shape[0] == '.' ? node->shape + 1 : node->shape, recording);
}

static void write_keys(const Node *node) {
	if (node == &root)
		return;
	write_keys(node->whole);
	const long *key = node->key;
	for (const char *hole = strchr(node->shape, '#'); hole; hole = strchr(hole + 1, '#'))
		fprintf(recording, "\t%ld", *key++);
}

static int number_of(Node *node) {
	if (node->number == 0) {
		node->number = ++paths;
		fputs("path\t", recording);
		write_shape(node);
		write_keys(node);
		fputs("\n", recording);
	}
	return node->number - 1;
}

// == Looking at the variables ==

static void unset(Node *node) {
	if (node->has_value)
		fprintf(recording, "unset\t%d\t%d\n", line, number_of(node));
	node->has_value = false;
}

void hold(Node *node, long long value) {
	if (value > LARGEST_INTEGER || value < -LARGEST_INTEGER)
		return unset(node);
	if (!node->has_value || node->value != value)
		fprintf(recording, "set\t%d\t%d\t%lld\n", line, number_of(node), value);
	node->has_value = true;
	node->value = value;
}

static void unset_what_is_gone(Node *node) {
	if (node->seen != looks)
		unset(node);
	for (Node *part = node->first_part; part; part = part->next)
		unset_what_is_gone(part);
}

// Of the variables of one name, as in a recursion, only the latest counts.
static void look() {
	looks++;
	for (int i = variable_count - 1; i >= 0 && recording; i--) {
		const Variable *variable = &variables[i];
		if (variable->node->seen == looks)
			continue;
		variable->node->seen = looks;
		visits = 0;
		variable->walker(variable->node, variable->address, variable->lengths);
		unset_what_is_gone(variable->node);
	}
}

bool add_variable(
	const char *name, const void *address, Size size, Walker walker, const long *lengths) {
	if (variable_count == MOST_VARIABLES)
		return false;
	Variable *variable = &variables[variable_count++];
	*variable = {find_part(&root, name, 0, 0), (const char *)address, size, walker, {}};
	memcpy(variable->lengths, lengths, sizeof variable->lengths);
	return true;
}

Block::Block() : variables_before(variable_count) {}
Block::~Block() { variable_count = variables_before; }
Call::Call() : variables_before(variable_count), line_before(line) {}

// The rest of the caller's line runs next.
Call::~Call() {
	variable_count = variables_before;
	look();
	line = line_before;
}

// == Steps ==

static void finish() {
	look();
	fputs("end\n", recording);
	fclose(recording);
	recording = nullptr;
}

void step(int number, int new_line) {
	if (++steps == 1) {
		recording = fopen("solver-recording", "wb");
		const char *cutoff = getenv("SOLVER_FOLLOW");
		if (!recording || !cutoff || sscanf(cutoff, "%d %d", &cutoff_step, &times_left) != 2)
			_Exit(1);
		atexit(finish);
	}
	if (!recording)
		return;
	look();
	line = new_line;
	fprintf(recording, "step\t%d\t%d\n", line, number);
	fflush(recording); // the statement may crash
	if (steps == MOST_STEPS || (number == cutoff_step && --times_left == 0))
		_Exit(0);
}

} // namespace solver_follow

void *operator new(solver_follow::Size size) { return solver_follow::allocate(size, false); }
void *operator new[](solver_follow::Size size) { return solver_follow::allocate(size, true); }
void operator delete(void *) noexcept {}
void operator delete[](void *) noexcept {}
void operator delete(void *, solver_follow::Size) noexcept {}
void operator delete[](void *, solver_follow::Size) noexcept {}
