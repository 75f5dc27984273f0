package io.github.propwise.internal.report;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;

/**
 * Where the files that a report names are.
 *
 * @param title the name of the module or the reactor
 * @param reactorRoot the folder that modules are relative to
 * @param repositoryRoot the folder that SARIF locations are relative to
 * @param encodingByModule the encoding of each module's sources; UTF-8 for a module that is not listed
 */
public record Layout(String title, Path reactorRoot, Path repositoryRoot, Map<String, Charset> encodingByModule) {
    Path resolve(String module, String file) {
        return reactorRoot.resolve(module).resolve(file).toAbsolutePath().normalize();
    }

    Charset encoding(String module) {
        return encodingByModule.getOrDefault(module, StandardCharsets.UTF_8);
    }
}
