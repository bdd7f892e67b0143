// Goes before a copy of a C or C++ solution, and walks its variables for recorder.cpp. It includes
// nothing, since a solution may well have its own `map` or `stack`.
#pragma once

namespace solver_follow {

using Size = decltype(sizeof(int));

// == recorder.cpp ==

struct Node; // a variable, or a part of one
using Walker = void (*)(Node *, const void *address, const long *lengths);

enum { MOST_ITEMS = 20, MOST_DIMENSIONS = 4 };

// Gives no node once the walk has gone too deep or too far.
Node *part_of(Node *whole, const char *shape, long key = 0, long second_key = 0);
void hold(Node *node, long long value);
bool add_variable(
	const char *name, const void *address, Size size, Walker walker, const long *lengths);
void step(int number, int line);

// How many items lie from there to the end of an array that was allocated. It is 1 in any other
// memory that is known to be the solution's, and else 0.
long count_items(const void *address, Size size, bool *is_in_array);
void *allocate(Size size, bool is_array);
void *reallocate(void *address, Size size);

// Each forgets the variables of its scope when that ends.
struct Block {
	Block();
	~Block();
	int variables_before;
};

struct Call {
	Call();
	~Call();
	int variables_before, line_before;
};

// == Walking a value ==

template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <bool> struct When {};
template <> struct When<true> { using Type = void; };
template <Size> void get(); // so that a tuple's `get` can be named

template <class T> void walk(Node *node, const T &value);

template <class Key> auto entry(Node *map, const Key &key, Rank<2>) -> decltype(+key.first, +map) {
	return part_of(map, "[{#, #}]", (long)key.first, (long)key.second);
}

template <class Key> auto entry(Node *map, const Key &key, Rank<1>) -> decltype(key % 2, +map) {
	return part_of(map, "[#]", (long)key);
}

template <class Key> Node *entry(Node *, const Key &, Rank<0>) { return nullptr; }

// Of these, the one with the highest rank that suits a type is taken.

template <class T>
auto walk(Node *node, const T &object, Rank<9>) -> decltype(object.solver_follow_members(node)) {
	object.solver_follow_members(node);
}

template <class T, Size N> void walk(Node *node, const T (&array)[N], Rank<8>) {
	for (Size i = 0; i < N && i < MOST_ITEMS; i++)
		walk(part_of(node, "[#]", (long)i), array[i]);
}

template <class T>
auto walk(Node *node, T *const &pointer, Rank<7>) -> typename When<(sizeof(T) > 0)>::Type {
	bool is_in_array = false;
	const long count = count_items((const void *)pointer, sizeof(T), &is_in_array);
	for (long i = 0; i < count && i < MOST_ITEMS; i++)
		walk(part_of(node, is_in_array ? "[#]" : "->", i), pointer[i]);
}

template <class T, class = typename T::mapped_type> void walk(Node *node, const T &map, Rank<6>) {
	for (const auto &item : map)
		walk(entry(node, item.first, Rank<2>()), item.second);
}

template <class T>
auto walk(Node *node, const T &items, Rank<5>) -> decltype(void(items.begin() != items.end())) {
	long i = 0;
	for (auto at = items.begin(); at != items.end() && i < MOST_ITEMS; ++at, i++)
		walk(part_of(node, "[#]", i), *at);
}

// A stack or a queue shows its container only to a class that is derived from it.
template <class T, class = typename T::container_type>
void walk(Node *node, const T &stack, Rank<4>) {
	struct Opened : T {
		static const typename T::container_type &inside(const T &stack) {
			return stack.*&Opened::c;
		}
	};
	walk(node, Opened::inside(stack));
}

template <class T> auto walk(Node *node, const T &pair, Rank<3>) -> decltype(void(pair.second)) {
	walk(part_of(node, ".first"), pair.first);
	walk(part_of(node, ".second"), pair.second);
}

template <class T> void walk_tuple(Node *, const T &, Rank<0>) {}

template <class T, int N> void walk_tuple(Node *node, const T &tuple, Rank<N>) {
	walk_tuple(node, tuple, Rank<N - 1>());
	walk(part_of(node, "[#]", N - 1), get<N - 1>(tuple));
}

template <template <class...> class Tuple, class... Parts>
auto walk(Node *node, const Tuple<Parts...> &tuple, Rank<2>) -> decltype(void(get<0>(tuple))) {
	walk_tuple(node, tuple, Rank<sizeof...(Parts)>());
}

template <class T, class = typename T::element_type>
void walk(Node *node, const T &owner, Rank<2>) {
	walk(node, owner.get());
}

template <class T, class = typename When<!__is_class(T) && !__is_union(T)>::Type>
auto walk(Node *node, const T &number, Rank<1>) -> decltype(void(static_cast<long long>(number))) {
	hold(node, static_cast<long long>(number));
}

template <class T> void walk(Node *, const T &, Rank<0>) {}

template <class T> void walk(Node *node, const T &value) {
	if (node)
		walk(node, value, Rank<9>());
}

// == What the copy calls ==

// `lengths` ends with 0. An array is walked so, since a template cannot take one of variable
// length.
template <class T> void walk_variable(Node *node, const void *address, const long *lengths) {
	const T *first = (const T *)address;
	if (lengths[0] == 0)
		return walk(node, *first);
	long stride = 1;
	for (const long *length = lengths + 1; *length; length++)
		stride *= *length;
	for (long i = 0; node && i < lengths[0] && i < MOST_ITEMS; i++)
		walk_variable<T>(part_of(node, "[#]", i), first + i * stride, lengths + 1);
}

// Of an array, it takes the first item and the length of each dimension.
template <class T, class... Lengths>
bool watch(const char *name, Size size, const T &first, Lengths... lengths) {
	const long all[MOST_DIMENSIONS + 1] = {(long)lengths...};
	return add_variable(name, (const void *)&first, size, walk_variable<T>, all);
}

// A global may turn out to be a function.
template <class Result, class... Parameters>
bool watch(const char *, Size, Result (&)(Parameters...)) {
	return false;
}

// As C's `void *`, it becomes any pointer.
struct Memory {
	void *address;
	template <class T> operator T *() const { return (T *)address; }
};

} // namespace solver_follow

inline solver_follow::Memory followed_malloc(solver_follow::Size size) {
	return {solver_follow::allocate(size, true)};
}

inline solver_follow::Memory followed_calloc(solver_follow::Size count, solver_follow::Size size) {
	return followed_malloc(count * size);
}

inline solver_follow::Memory followed_realloc(void *address, solver_follow::Size size) {
	return {solver_follow::reallocate(address, size)};
}

inline void followed_free(const void *) {}
