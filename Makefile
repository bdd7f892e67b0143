CFLAGS ?= -O3
PREFIX ?= /usr/local
FUZZ_SECONDS ?= 60
MINGW ?= x86_64-w64-mingw32-gcc

# `sanitize` and `coverage` move these two, to keep their builds apart from the usual one.
BUILD = .build
SOLVER = solver

WARNINGS = -pedantic -Wall -Wextra
STRICT = $(WARNINGS) -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes \
	-Wwrite-strings -Wvla -Werror
SANITIZERS = -g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all
RELEASE = solver-$(shell sed -n 's/^.define RELEASE "\(.*\)"/\1/p' solver.c)
ICONV = $(if $(filter Darwin,$(shell uname -s)),-liconv)

KOREAN = $(wildcard scripts/korean/*.h)
HEADERS = $(wildcard scripts/src/*/*.h scripts/src/*/*/*.h scripts/workbench/*.h)
TOOLS_SOURCES = $(wildcard scripts/src/*/*.c scripts/src/*/*/*.c)
WORKBENCH = $(wildcard scripts/workbench/*.c)
TEST_HEADERS = $(wildcard tests/*/*.h)
SLOW_TESTS = $(wildcard tests/slow/*.bats)
SOURCES = solver.c $(TOOLS_SOURCES) $(WORKBENCH) $(wildcard scripts/package/*.c tests/*/*.c)
PROBLEMS = 17837 17780 17825 24467 15778 2490 ownership yutnori
SUBMISSIONS = $(PROBLEMS:%=$(BUILD)/submission-%.c)
SHELL_FILES = .ci/run tests/run tests/portability \
	$(addprefix scripts/,bench export generate judge stress submission) \
	$(wildcard scripts/lib/*.sh tests/*.bash tests/*/*.bash tests/*.bats tests/*/*.bats)
OBJECTS = $(patsubst %.c,$(BUILD)/%.o,$(filter-out %/main.c,$(TOOLS_SOURCES)))
EACH = $(BUILD)/tests/tools/each.o
SOLUTIONS = $(patsubst tests/solutions/%.c,$(BUILD)/solution-%,$(wildcard tests/solutions/*.c))
TEST_TOOLS = $(SOLUTIONS) $(addprefix $(BUILD)/,reference solver-each solver-judge solver-sip \
	solver-counted solver-narrow catalogue copies edges disguise damage converse listen pretend)

# What solver-tools reads when it runs. It finds these beside it, or in ../share/solver.
DATA = solver.c inputs expected $(addprefix scripts/,adapters compat package starters statements submissions src/base src/games)
SHARE = $(DESTDIR)$(PREFIX)/share

# What `export` defines for the programs of a package.
PACKAGE = -DMODEL=play_grid -DHEADER='"grid"' -DMISTAKE='{0}' -DCOMPARISON=0 \
	-DMOST_CASE_LINES=1 -DFORBIDDEN='""'

.PHONY: all tools workbench test-tools test check test-slow sanitize coverage portability windows test-windows lint \
	fuzz bench ladders install uninstall dist clean

all: $(SOLVER)
tools: $(SOLVER) $(BUILD)/solver-tools
workbench: tools $(BUILD)/solver-workbench
test-tools: workbench $(TEST_TOOLS)

# Each file is built under another name and then moved, since several scripts may start at once.
COMPILE = $(CC) -std=c99 $(WARNINGS) $(CPPFLAGS)
INTO_PLACE = -o $(BUILD)/new.$$$$.exe && mv -f $(BUILD)/new.$$$$.exe $@

$(BUILD)/solver.o: solver.c $(KOREAN)
	@mkdir -p $(BUILD)
	$(COMPILE) $(CFLAGS) -DWITH_KOREAN -c solver.c $(INTO_PLACE)

$(SOLVER): $(BUILD)/solver.o
	$(COMPILE) $(CFLAGS) $(LDFLAGS) $< $(INTO_PLACE)

# The rest is optimised less, so that it builds sooner. Only the models need to be quick.
LEVEL = -O0
LESS_OPTIMISED = $(patsubst -O%,$(LEVEL),$(filter-out -O0,$(CFLAGS)))
$(BUILD)/scripts/src/base/%.o $(BUILD)/scripts/src/games/%.o $(BUILD)/tests/reference/grid.o: LEVEL = -O2
$(BUILD)/%.o: %.c $(HEADERS) $(KOREAN)
	@mkdir -p $(@D)
	$(COMPILE) $(LESS_OPTIMISED) -c $< $(INTO_PLACE)

objects_of = $(patsubst %.c,$(BUILD)/%.o,$(wildcard $(1)))

$(BUILD)/solver-tools: $(call objects_of,scripts/src/commands/main.c) $(OBJECTS)
$(BUILD)/solver-workbench: $(call objects_of,$(WORKBENCH)) $(OBJECTS)
$(BUILD)/reference: $(call objects_of,tests/reference/*.c) $(OBJECTS) $(EACH)
$(BUILD)/pretend: $(call objects_of,tests/pretend/*.c) $(OBJECTS)
$(BUILD)/solver-each: $(BUILD)/solver.o $(EACH)
$(BUILD)/solver-judge: tests/tools/judge.c $(SOLVER)
$(BUILD)/solver-sip: tests/tools/sip.c $(SOLVER) $(EACH)
$(BUILD)/solver-counted: tests/tools/counted.c $(SOLVER)
$(BUILD)/solver-narrow: tests/tools/narrow.c $(BUILD)/solver-counted
$(BUILD)/catalogue: tests/tools/catalogue.c $(OBJECTS)
$(BUILD)/copies: tests/tools/copies.c $(SOLVER)
$(BUILD)/edges: tests/tools/edges.c $(OBJECTS)
$(BUILD)/disguise: tests/tools/disguise.c
$(BUILD)/damage: tests/tools/damage.c
$(BUILD)/converse: tests/tools/converse.c
$(BUILD)/listen: tests/tools/listen.c
$(SOLUTIONS) $(EACH): override CFLAGS = -O1 # they are run very often, and are not under test
$(SOLUTIONS): LEVEL = -O1
$(SOLUTIONS): $(BUILD)/solution-%: tests/solutions/%.c
$(TEST_TOOLS) $(call objects_of,tests/*/*.c): $(HEADERS) $(TEST_HEADERS) $(KOREAN)

$(BUILD)/solver-tools $(BUILD)/solver-workbench $(TEST_TOOLS):
	@mkdir -p $(BUILD)
	$(COMPILE) $(LESS_OPTIMISED) $(LDFLAGS) $(filter %.c %.o,$^) $(ICONV) $(INTO_PLACE)

test:
	@$(MAKE) -s -j4 test-tools
	@SOLVER_BIN="$$PWD/$(SOLVER)" SOLVER_TOOLS="$$PWD/$(BUILD)" tests/run $(TESTS)

check: test

test-slow:
	@$(MAKE) -s test TESTS='$(SLOW_TESTS)'

sanitize:
	@SANITIZED=1 $(MAKE) -s test BUILD=.build/sanitize SOLVER=.build/sanitize/solver \
		CFLAGS='$(SANITIZERS)' TESTS='$(wildcard tests/slow/following-*.bats tests/*.bats)'

coverage:
	rm -rf .build/coverage
	@$(MAKE) -s BUILD=.build/coverage SOLVER=.build/coverage/solver CFLAGS='-O0 --coverage'
	@$(MAKE) -s test BUILD=.build/coverage SOLVER=.build/coverage/solver LDFLAGS=--coverage
	gcov -t .build/coverage/*.gcda | grep '#####' || true
	gcov -n .build/coverage/*.gcda | grep -A1 "'solver.c'"

portability:
	tests/portability

# copy_data FOLDER
copy_data = mkdir -p "$(1)" && tar -cf - $(DATA) | tar -xof - -C "$(1)" && chmod -R a+rX,u+w "$(1)"

windows:
	rm -rf .build/windows .build/$(RELEASE)-windows.zip
	$(call copy_data,.build/windows)
	cp -R README.md docs .build/windows
	$(MINGW) -std=c99 $(WARNINGS) -O3 -s -static -DWITH_KOREAN solver.c -o .build/windows/solver.exe
	$(MINGW) -std=c99 $(WARNINGS) -O2 -s -static @scripts/src/sources.txt -o .build/windows/solver-tools.exe
	cd .build/windows && zip -qr ../$(RELEASE)-windows.zip .

test-windows: windows
	@$(MAKE) -s test TESTS=tests/windows/wine.bats

$(BUILD)/submission-%.c: $(BUILD)/solver-tools solver.c $(wildcard scripts/submissions/*)
	$(BUILD)/solver-tools submission $* >$@

lint: $(SUBMISSIONS)
	clang-format --dry-run --Werror $(SOURCES) $(HEADERS) $(TEST_HEADERS) scripts/korean/translate.h \
		scripts/submissions/*.c scripts/compat/*.h scripts/compat/bits/*.h \
		scripts/starters/*pp scripts/*/*.java
	$(CC) -std=c99 $(STRICT) -O2 -S -o /dev/null solver.c
	$(CC) -std=c99 $(STRICT) $(PACKAGE) -DWITH_KOREAN -fsyntax-only $(SOURCES) $(SUBMISSIONS)
	$(MINGW) -std=c99 $(STRICT) -DWITH_KOREAN -fsyntax-only solver.c $(TOOLS_SOURCES)
	printf '%s\n' $(SOURCES) $(SUBMISSIONS) | \
		xargs -P 2 -I FILE clang-tidy --quiet FILE -- -std=c99 $(PACKAGE) -DWITH_KOREAN
	clang-tidy --quiet scripts/src/system/windows.c -- -std=c99 --target=x86_64-w64-mingw32
	$(CXX) -std=c++14 $(WARNINGS) -Wshadow -Wconversion -Werror -fsyntax-only scripts/starters/recorder.cpp
	clang-tidy --quiet scripts/starters/recorder.cpp -- -std=c++14
	javac --release 8 -Xlint:all,-options -Werror -d $(BUILD)/lint scripts/*/*.java
	shellcheck -x $(SHELL_FILES)
	flake8 scripts
	mypy --strict --cache-dir=.build/mypy scripts/*/*.py
	NODE_PATH=/usr/share/nodejs:/usr/lib/nodejs eslint --format unix scripts/*/*js
	mandoc -Tlint -Wwarning docs/solver.1 docs/solver-tools.1

fuzz:
	@mkdir -p .build/corpus
	clang -std=c99 $(SANITIZERS) -fsanitize=fuzzer -DWITH_KOREAN -o .build/fuzz tests/tools/fuzz.c
	.build/fuzz -max_total_time=$(FUZZ_SECONDS) -max_len=2048 -timeout=25 \
		-dict=tests/tools/fuzz.dict -artifact_prefix=.build/ .build/corpus inputs

bench:
	@scripts/bench

# Picks the stored games rule-*.txt and cover-*.txt afresh. The search is seeded.
ladders: workbench
	for problem in $(PROBLEMS); do \
		$(BUILD)/solver-workbench pick --problem $$problem --count 300000 . || exit; \
	done

install: tools
	mkdir -p "$(DESTDIR)$(PREFIX)/bin" "$(SHARE)/man/man1"
	install -m 755 $(SOLVER) $(BUILD)/solver-tools "$(DESTDIR)$(PREFIX)/bin"
	install -m 644 docs/solver.1 docs/solver-tools.1 "$(SHARE)/man/man1"
	rm -rf "$(SHARE)/solver"
	$(call copy_data,$(SHARE)/solver)

uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/solver" "$(DESTDIR)$(PREFIX)/bin/solver-tools" \
		"$(SHARE)/man/man1/solver.1" "$(SHARE)/man/man1/solver-tools.1"
	rm -rf "$(SHARE)/solver"

dist:
	rm -rf .build/$(RELEASE)
	mkdir -p .build/$(RELEASE)
	cp -Rp Makefile README.md solver.c docs expected inputs scripts tests \
		.ci .clang-format .clang-tidy .eslintrc.json .flake8 .gitattributes .gitignore .build/$(RELEASE)
	tar -czf $(RELEASE).tar.gz -C .build $(RELEASE)
	rm -rf .build/$(RELEASE)

clean:
	rm -rf solver solver.exe solver-tools.exe solver-*.tar.gz .build
