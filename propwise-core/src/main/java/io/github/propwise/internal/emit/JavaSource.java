package io.github.propwise.internal.emit;

import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;

/** Prints a generated class as a person would lay it out. */
final class JavaSource {
    private JavaSource() {}

    static String of(String home, TypeSpec type) {
        String members = type.toString();
        JavaFile.Builder file = JavaFile.builder(home, type).indent("    ").skipJavaLangImports(true);
        Assertion.NAMES.stream()
                .filter(it -> members.contains("." + it + "("))
                .forEach(it -> file.addStaticImport(Assertion.CLASS, it));
        return file.build()
                .toString()
                .replaceAll("@(Property|AddLifecycleHook)\\(\\s+(.*)\\s+\\)", "@$1($2)")
                .replaceAll("(?m)^( *)/\\*\\*\\n +\\* (.*)\\n +\\*/", "$1/** $2 */")
                .replaceAll("(?m)^(.*\\)) throws\\n( +)", "$1\n$2throws ");
    }
}
