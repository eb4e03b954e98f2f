# What was released keeps working. Each folder here holds a release's header, a caller written
# against it, and what record.py recorded from its binary. They do not change afterwards.

.PHONY: test-compat record-release
TEST_TARGETS += test-compat

test-compat: $(BUILD)/gemoku $(BUILD)/libgemoku.so.1
	GEMOKU_BINARY=$(abspath $<) CC='$(CC)' $(PYTHON) -B -m pytest -q -p no:cacheprovider \
		$(PYTEST_FLAGS) tests/compat

RELEASE_FOLDER := tests/compat/$(basename $(VERSION))

record-release: $(BUILD)/gemoku web-packages
	@test ! -e $(RELEASE_FOLDER) || { echo '$(RELEASE_FOLDER) is recorded, and must not change' >&2; exit 1; }
	$(PYTHON) -B tests/compat/record.py . $(RELEASE_FOLDER)
	$(WEB_ENVIRONMENT) node tests/web/tools/record-games.js $(RELEASE_FOLDER)/saved-games.json
