PREFIX ?= /usr/local
# Extra flags for every Swift build. CI makes warnings errors with it.
SWIFT_FLAGS ?=

FACET := .build/release/facet
BUILD_PACKAGES := pkg-config libyaml-dev libsqlite3-dev libcurl4-openssl-dev
SWIFT_SOURCES = Package.swift $(wildcard Backends BuildTools Examples Plugins Sources Tests)

.PHONY: build run test lint format test-threads test-kotlin test-examples

## build: a release binary, with the Swift runtime linked in
build:
	@Scripts/install-packages $(BUILD_PACKAGES)
	swift build -c release --product facet --static-swift-stdlib $(SWIFT_FLAGS)

## run: open config.yaml in the terminal
run: build
	@$(FACET) --config config.yaml

## test: lint, and run all tests and flows
test: lint
	swift test $(SWIFT_FLAGS)
	.build/debug/facet test Plugins Python

## lint: check the style of Swift and Python
lint:
	@Scripts/install-packages
	swift format lint --strict --recursive --parallel $(SWIFT_SOURCES)
	Scripts/lint-python

## format: mend the style of Swift
format:
	swift format --in-place --recursive --parallel $(SWIFT_SOURCES)

## test-threads: run the concurrency tests under Thread Sanitizer
test-threads:
	@Scripts/install-packages
	swift test --sanitize thread --scratch-path .build/tsan --filter 'ConcurrencyTests|SaverTests' $(SWIFT_FLAGS)

## test-kotlin: generate Kotlin, and compile and run it on a JVM
test-kotlin:
	@Scripts/install-packages $(BUILD_PACKAGES)
	Scripts/test-kotlin $(SWIFT_FLAGS)

## test-examples: build the examples, and run their tests and flows
test-examples:
	@Scripts/install-packages $(BUILD_PACKAGES)
	swift test --package-path Examples $(SWIFT_FLAGS)
	Examples/.build/debug/showcase test Examples/SevenGUIs Examples/Gallery Examples/HTML
	Examples/.build/debug/git-browser test Examples/GitBrowser
	echo 5 | Examples/.build/debug/rating-host | grep -q Superb
