PREFIX ?= /usr/local
DIST ?= dist
# Extra flags for every Swift build. CI makes warnings errors with it.
SWIFT_FLAGS ?=

FACET := .build/release/facet
RENDERER_PACKAGE := Backends/Desktop/Renderer
RENDERER := .build/desktop/release/facet-desktop
HAS_DESKTOP := $(wildcard $(RENDERER))$(filter desktop,$(MAKECMDGOALS))
SYMBOL_ORDER := Scripts/symbol-order.txt
BUILD_PACKAGES := libyaml-dev libsqlite3-dev libcurl4-openssl-dev libcmark-gfm-dev libcmark-gfm-extensions-dev \
	libmicrohttpd-dev libwslay-dev python3
SWIFT_SOURCES = Package.swift Backends Benchmarks Examples Plugins SDKs Sources Tests

QUICK_FLAGS := --scratch-path .build/quick --disable-index-store -debug-info-format none

# docs/performance.md says what these gain and cost.
RELEASE_FLAGS := -debug-info-format none \
	-Xswiftc -Xfrontend -Xswiftc -disable-concrete-type-metadata-mangled-name-accessors
ifeq ($(shell uname),Linux)
# The linker looks in this folder first, and so takes these libraries' archives rather than their shared objects.
ARCHIVES := $(addprefix .build/archives/,libyaml.a libsqlite3.a libstdc++.a libcmark-gfm.a libcmark-gfm-extensions.a)
RELEASE_FLAGS += --static-swift-stdlib \
	$(addprefix -Xswiftc ,-use-ld=lld -L.build/archives -Xclang-linker -static-libgcc) \
	-Xswiftc -Xfrontend -Xswiftc -function-sections --disable-local-rpath \
	$(addprefix -Xlinker ,--no-export-dynamic --icf=safe) \
	$(addprefix -Xlinker ,--symbol-ordering-file=$(SYMBOL_ORDER) --no-warn-symbol-ordering)
# A start reads 1.6 MB less with packed relocations, which glibc has had since 2.36.
ifneq ($(shell grep -sc GLIBC_ABI_DT_RELR "$$(clang -print-file-name=libc.so.6)" | grep -vx 0),)
RELEASE_FLAGS += -Xlinker -zpack-relative-relocs
endif
KIT = $(dir $(FACET))facet-kit
RENDERER_FLAGS := --static-swift-stdlib --disable-local-rpath
OWNED_BY_ROOT := --owner=0 --group=0
else
OWNED_BY_ROOT := --uid 0 --gid 0
endif

ROOT = $(DESTDIR)$(PREFIX)
# SwiftPM refuses a package that lacks the folder of any target.
PACKAGE_FILES := Package.swift Backends Benchmarks Plugins SDKs Sources Tests
ENTRY := share/applications/facet.Desktop.desktop
ICON := share/icons/hicolor/scalable/apps/facet.Desktop.svg
LAUNCHED = $(PREFIX)/bin/facet
COMPLETIONS := bash:bash-completion/completions/facet zsh:zsh/site-functions/_facet \
	fish:fish/vendor_completions.d/facet.fish
RELEASE = $(shell $(FACET) --version | tr ' ' -)-$(shell uname -sm | tr 'A-Z ' 'a-z-')

.PHONY: build build-packages run install uninstall dist symbol-order
.PHONY: bench bench-browser bench-peer bench-store bench-keys bench-explore bench-records bench-team bench-wide
.PHONY: test lint format reference check-platforms check-release check-costs
.PHONY: desktop desktop-packages install-desktop test-desktop bench-desktop
.PHONY: test-threads test-kotlin test-python test-examples test-browser

## build: a release binary, with the Swift runtime linked in, and on Linux the kit of `facet dev` from the same objects
build: build-packages $(ARCHIVES) $(if $(HAS_DESKTOP),desktop)
	swift build -c release $(RELEASE_FLAGS) --product facet $(SWIFT_FLAGS)
	$(if $(KIT),Scripts/make_kit.py release $(RELEASE_FLAGS) $(SWIFT_FLAGS))

build-packages:
	@Scripts/install-packages $(BUILD_PACKAGES)

.build/archives/%: | build-packages
	@mkdir -p $(@D)
	@ln -sf "$$(clang -print-file-name=$*)" $@

## run: open config.yaml in the terminal, with a build that is quick to make and not optimised
run: build-packages
	FACET_BUILD_ONCE=1 swift build $(QUICK_FLAGS) --product facet $(SWIFT_FLAGS)
	@PATH="$(abspath $(dir $(RENDERER))):$$PATH" .build/quick/debug/facet --config config.yaml

## desktop: facet-desktop, which draws a native window. From then on, run, install and dist have it
desktop: desktop-packages
	swift build -c release --package-path $(RENDERER_PACKAGE) --scratch-path .build/desktop -debug-info-format none \
		--product facet-desktop $(RENDERER_FLAGS) $(SWIFT_FLAGS)

desktop-packages:
	@Scripts/install-packages libadwaita-1-dev adwaita-icon-theme pkg-config

# A launcher's PATH may lack the prefix, so the entry has the whole path.
install-desktop: build
	install -d "$(ROOT)/bin" "$(ROOT)/share/applications" "$(ROOT)/$(dir $(ICON))"
	install -s $(RENDERER) "$(ROOT)/bin/facet-desktop"
	install -m 644 Backends/WebPage/Files/icon.svg "$(ROOT)/$(ICON)"
	sed 's|^Exec=facet|Exec="$(LAUNCHED)"|' $(RENDERER_PACKAGE)/$(notdir $(ENTRY)) >"$(ROOT)/$(ENTRY)"
	chmod 644 "$(ROOT)/$(ENTRY)"

## install: the binary, its shell completions, the kit and the source that a new tool depends on, under DESTDIR and PREFIX
install: build $(if $(HAS_DESKTOP),install-desktop)
	install -d "$(ROOT)/bin"
	install -s $(FACET) "$(ROOT)/bin/facet"
	@set -e; for entry in $(COMPLETIONS); do \
		file="$(ROOT)/share/$${entry#*:}"; \
		install -d "$${file%/*}"; \
		$(FACET) completions $${entry%:*} >"$$file"; \
		chmod 644 "$$file"; \
	done
	rm -rf "$(ROOT)/lib/facet/kit" "$(ROOT)/share/facet/Facet"
	install -d "$(ROOT)/lib/facet" "$(ROOT)/share/facet/Facet"
	$(if $(KIT),cp -R $(KIT) "$(ROOT)/lib/facet/kit")
	cp -R $(PACKAGE_FILES) "$(ROOT)/share/facet/Facet"
	find "$(ROOT)/share/facet/Facet" \( -name __pycache__ -o -name .build \) -prune -exec rm -r {} +
	chmod -R a+rX "$(ROOT)/lib/facet" "$(ROOT)/share/facet"

## uninstall: remove what install put there. Configs and saved state stay
uninstall:
	rm -f "$(ROOT)/bin/facet" "$(ROOT)/bin/facet-desktop" "$(ROOT)/$(ENTRY)" "$(ROOT)/$(ICON)"
	@set -e; for entry in $(COMPLETIONS); do rm -f "$(ROOT)/share/$${entry#*:}"; done
	rm -rf "$(ROOT)/lib/facet/kit" "$(ROOT)/share/facet/Facet"
	@rmdir "$(ROOT)/lib/facet" "$(ROOT)/share/facet" 2>/dev/null || true

## dist: a tarball of what install puts under a prefix, with the docs beside the sources that they link to
dist: build
	rm -rf "$(DIST)/$(RELEASE)"
	$(MAKE) -o build install DESTDIR= LAUNCHED=facet PREFIX="$(DIST)/$(RELEASE)"
	cp -R README.md CHANGELOG.md CONTRIBUTING.md Examples docs "$(DIST)/$(RELEASE)/share/facet/Facet"
	find "$(DIST)/$(RELEASE)/share/facet/Facet/Examples" -name .build -prune -exec rm -r {} +
	install -d "$(DIST)/$(RELEASE)/share/doc"
	ln -s ../facet/Facet "$(DIST)/$(RELEASE)/share/doc/facet"
	tar -C "$(DIST)" $(OWNED_BY_ROOT) -czf "$(DIST)/$(RELEASE).tar.gz" $(RELEASE)
	rm -r "$(DIST)/$(RELEASE)"

## test: lint, and run all tests and flows
# Started all at once, tests would wait so long for a thread that the programs they drive would time out.
test: lint
	SWT_EXPERIMENTAL_MAXIMUM_PARALLELIZATION_WIDTH=4 swift test $(SWIFT_FLAGS)
	.build/debug/facet test --live Plugins SDKs/Python Sources/CLI/Boards Tests/Readme Examples/Hosts
	Scripts/generate_reference.py .build/debug/facet --check

## lint: check the style of Swift and Python
lint:
	@Scripts/install-packages
	swift format lint --strict --recursive --parallel $(SWIFT_SOURCES)
	Scripts/lint-python

## check-platforms: on Debian, compile against the C headers of macOS, iOS and musl
check-platforms:
	@Scripts/install-packages
	Scripts/check_platforms.py

## check-release: run the last release's own examples on this build, upgraded as CHANGELOG.md says
check-release: build-packages
	@Scripts/install-packages
	swift build --product facet $(SWIFT_FLAGS)
	PYTHONPATH=Scripts /usr/bin/python3 -B -m unittest discover --start-directory Tests/Scripts
	Scripts/check_release.py $(SWIFT_FLAGS)

## check-costs: hold the instructions, allocations and peak heap of starts, keys, filters and sends to budgets
check-costs: build
	@Scripts/install-packages valgrind
	Benchmarks/costs.py $(FACET)

## format: mend the style of Swift
format:
	swift format --in-place --recursive --parallel $(SWIFT_SOURCES)

## reference: write the manual's tables of the bundled plugins anew
reference: build-packages
	swift build --product facet $(SWIFT_FLAGS)
	Scripts/generate_reference.py .build/debug/facet

## test-threads: run the tests of stores, the host and the backends under Thread Sanitizer
# It has a thread that never sleeps, and takes fatal signals for itself, so the tests of those are left out.
test-threads:
	@Scripts/install-packages
	SWT_EXPERIMENTAL_MAXIMUM_PARALLELIZATION_WIDTH=4 TSAN_OPTIONS=halt_on_error=1 \
		FACET_TESTS='Kernel Running Host Server JSONStream Terminal Headless Embedding' \
		swift test --sanitize thread --scratch-path .build/tsan $(SWIFT_FLAGS) \
		--filter 'ConcurrencyTests|FairnessTests|SaverTests|Facet(Host|Server|JSONStream|Terminal|Headless)Tests|EmbeddingTests/' \
		--skip 'SleepWhenIdle|NoThreadWakes|aCrashRestores|AfterATrap|aTrapInTheFirstView'

## test-kotlin: generate Kotlin, and compile and run it on a JVM
test-kotlin: build-packages
	Scripts/test-kotlin $(SWIFT_FLAGS)

## test-python: test the Python package, alone and in Facet
test-python: build-packages
	swift build --product facet $(SWIFT_FLAGS)
	tools=$$(Scripts/python-tools) && PYTHONPATH=SDKs/Python $$tools/pytest --quiet -p no:cacheprovider -n 2 Tests/Python

## test-examples: build the examples, and run their tests and flows
test-examples: build-packages
	Scripts/swift-sharing-build test Examples $(SWIFT_FLAGS)
	.build/debug/showcase test Examples/SevenGUIs Examples/Gallery Examples/HTML
	.build/debug/git-browser test Examples/GitBrowser
	.build/debug/courier test Examples/Courier
	.build/debug/shelf test Examples/Shelf
	.build/debug/showcase explore --config Examples/SevenGUIs/config.yaml --steps 600
	.build/debug/showcase explore Examples/Gallery/Flows/controls.flow.yaml --steps 600
	.build/debug/showcase explore Examples/Gallery/Flows/screens.flow.yaml --steps 300
	.build/debug/git-browser explore Examples/GitBrowser/Flows/browsing.flow.yaml --steps 300
	.build/debug/courier explore Examples/Courier/Flows/sending.flow.yaml --steps 300
	.build/debug/showcase --config Examples/Lines/Transcript/config.yaml --no-state <Examples/Lines/Transcript/typed.txt \
		| diff Examples/Lines/Transcript/heard.txt -
	echo 5 | .build/debug/rating-card | grep -q Superb

## test-browser: check the web backend's page, and use it in each of ENGINES
# To save time, the other engines skip some of what Chromium runs. BROWSER_TESTS= runs it all.
test-browser: BROWSER_TESTS ?= not ((firefox or webkit) and (fast] or test_gallery or test_courier or test_identity))
test-browser: export ENGINES ?= chromium firefox webkit
test-browser: build-packages
	@Scripts/install-packages nginx caddy socat openssl $(if $(filter Linux,$(shell uname)),systemd)
	Scripts/lint-page
	swift build --product facet $(SWIFT_FLAGS)
	Scripts/swift-sharing-build build Examples --product showcase $(SWIFT_FLAGS)
	Scripts/swift-sharing-build build Examples --product courier $(SWIFT_FLAGS)
	tools=$$(Scripts/web-tools) && PATH=$$tools:$$PATH pytest --quiet -p no:cacheprovider -n 2 -k '$(BROWSER_TESTS)' Tests/Browser

## test-desktop: use the native window under Xvfb, through AT-SPI and xdotool
test-desktop: build-packages desktop-packages
	@Scripts/install-packages python3-pytest tmux git desktop-file-utils
	desktop-file-validate $(RENDERER_PACKAGE)/$(notdir $(ENTRY))
	swift build --product facet $(SWIFT_FLAGS)
	Scripts/swift-sharing-build build Examples --product showcase $(SWIFT_FLAGS)
	Scripts/swift-sharing-build build $(RENDERER_PACKAGE) --product facet-desktop $(SWIFT_FLAGS)
	PYTHONPATH=Tests/Browser Scripts/with-desktop /usr/bin/python3 -m pytest --quiet -p no:cacheprovider Tests/Desktop

## bench: the figures of docs/performance.md
bench: bench-peer bench-store bench-keys bench-browser bench-desktop bench-records bench-team bench-wide
	@Benchmarks/bench.py $(FACET)
	@Benchmarks/scale.py $(FACET)
	@Benchmarks/saving.py $(FACET)
	@Benchmarks/boards.py $(FACET)
	@Benchmarks/python_plugin.py $(FACET)
	@Benchmarks/build_times.py $(FACET) 9ab0e05
	@$(MAKE) bench-explore

## bench-browser: time the page beside textual-serve, and a terminal beside 100 tabs
bench-browser: build
	@tools=$$(Scripts/web-tools textual-serve) && $$tools/python Benchmarks/browser.py $(FACET)

## bench-desktop: time the native window beside a bare GTK one
bench-desktop: build desktop
	@$(CC) -O2 -o .build/bare-window Benchmarks/bare_window.c $$(pkg-config --cflags --libs libadwaita-1)
	@Scripts/install-packages python3-xlib
	@PATH="$(abspath $(dir $(RENDERER))):$$PATH" Scripts/with-desktop /usr/bin/python3 Benchmarks/desktop.py $(FACET) .build/bare-window

## bench-peer: time Facet beside tui-rs, from Debian's crates
bench-peer: build
	@Scripts/install-packages cargo librust-tui-dev librust-crossterm-dev
	@mkdir -p .build/peer && cp -R Benchmarks/Peer/. .build/peer
	cd .build/peer && cargo build --quiet --release --offline --config 'source.crates-io.replace-with="debian"' \
		--config 'source.debian.directory="/usr/share/cargo/registry"'
	@Benchmarks/peer.py $(FACET) .build/peer/target/release/peer

## bench-records: time a million rows beside sqlite3, sort, fzf, jq and, if it is on the PATH, DuckDB
bench-records: build
	@Scripts/install-packages sqlite3 fzf jq
	@Benchmarks/records.py $(FACET)

## bench-team: 500 viewers of one large table, then a slow and a greedy one, then SOAK seconds of coming and going
SOAK ?= 60
bench-team: build
	@tools=$$(Scripts/web-tools) && $$tools/python Benchmarks/team.py $(FACET) --soak $(SOAK)

## bench-wide: time each kind of data through each interface, at its usual size and at ten times that
bench-wide: build desktop
	@Scripts/install-packages python3-xlib
	@tools=$$(Scripts/web-tools) && $$tools/python Benchmarks/wide.py $(FACET) terminal protocol flow page
	@PATH="$(abspath $(dir $(RENDERER))):$$PATH" Scripts/with-desktop /usr/bin/python3 Benchmarks/wide.py $(FACET) desktop

## bench-store: time a send, and fail if it allocates
bench-store: build-packages $(ARCHIVES)
	swift build -c release $(RELEASE_FLAGS) --product FacetStoreBenchmark $(SWIFT_FLAGS)
	@.build/release/FacetStoreBenchmark

## bench-keys: time keys in large views, and fail if one costs over twice what it does in a tiny view
bench-keys: build-packages $(ARCHIVES)
	swift build -c release $(RELEASE_FLAGS) --product FacetKeyBenchmark $(SWIFT_FLAGS)
	@.build/release/FacetKeyBenchmark

## bench-explore: time exploration, and try each planted bug from twenty seeds
bench-explore: build
	swift build -c release $(RELEASE_FLAGS) --product FacetPlantedTool $(SWIFT_FLAGS)
	@Benchmarks/exploring.py $(FACET) .build/release/FacetPlantedTool

## symbol-order: list anew the functions that the linker puts side by side
# SwiftPM does not know of the list, so the binary is removed to have it linked again.
symbol-order: build
	@Scripts/install-packages valgrind
	Benchmarks/order_symbols.py $(FACET) >.build/symbol-order.txt
	mv .build/symbol-order.txt $(SYMBOL_ORDER)
	rm $(FACET)
