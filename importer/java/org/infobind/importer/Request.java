package org.infobind.importer;

import java.nio.file.Path;
import java.util.List;

/** What the {@code infobind} program asks for. */
record Request(Path output, String platform, String extension, List<String> includeFolders,
    List<Path> files) {}
