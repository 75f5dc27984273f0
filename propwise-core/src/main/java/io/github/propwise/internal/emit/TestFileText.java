package io.github.propwise.internal.emit;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.Range;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.ImportDeclaration;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The text of a test class, with the places of its methods and imports. Adding to it keeps every character that is there. */
final class TestFileText {
    private final String text;
    private final List<String> lines;
    private final CompilationUnit unit;
    private final TypeDeclaration<?> type;

    private TestFileText(String text, CompilationUnit unit, TypeDeclaration<?> type) {
        this.text = text;
        this.lines = List.of(text.split("(?<=\n)|(?<=\r)(?!\n)", -1));
        this.unit = unit;
        this.type = type;
    }

    /** Empty when the text does not parse, or lacks the class. */
    static Optional<TestFileText> parse(String text, String simpleName) {
        ParseResult<CompilationUnit> result = new JavaParser(new ParserConfiguration()
                        .setLanguageLevel(ParserConfiguration.LanguageLevel.JAVA_25)
                        .setAttributeComments(false))
                .parse(text.replace('\uFEFF', ' '));
        return result.getResult()
                .filter(unit -> result.getProblems().stream()
                        .allMatch(problem -> problem.getCause().isEmpty()))
                .flatMap(unit -> unit.getTypes().stream()
                        .filter(it -> it.getNameAsString().equals(simpleName))
                        .findFirst()
                        .map(type -> new TestFileText(text, unit, type)));
    }

    /** The source of each method by its name, in order. */
    Map<String, String> methods() {
        Map<String, String> methods = new LinkedHashMap<>();
        type.getMethods().forEach(method -> methods.putIfAbsent(method.getNameAsString(), linesOf(method)));
        return methods;
    }

    Optional<String> methodAt(int line) {
        return type.getMethods().stream()
                .filter(it -> range(it).begin.line <= line && line <= range(it).end.line)
                .map(MethodDeclaration::getNameAsString)
                .findFirst();
    }

    /** A simple name that the two files import from different places. */
    Optional<String> clash(TestFileText other) {
        return other.unit.getImports().stream()
                .filter(wanted -> !wanted.isStatic()
                        && unit.getImports().stream()
                                .anyMatch(it -> it.getName()
                                                .getIdentifier()
                                                .equals(wanted.getName().getIdentifier())
                                        && !it.getName().equals(wanted.getName())))
                .map(ImportDeclaration::getNameAsString)
                .findFirst();
    }

    /** This text, with the other's methods that it lacks at the end of its class, and the imports that they need. */
    String merge(TestFileText other) {
        Map<String, String> missing = other.methods();
        missing.keySet().removeAll(methods().keySet());
        String added = missing.values().stream().collect(Collectors.joining("\n", "\n", ""));
        String imports = other.unit.getImports().stream()
                .filter(it -> !unit.getImports().contains(it)
                        && Pattern.compile("\\b" + Pattern.quote(it.getName().getIdentifier()) + "\\b")
                                .matcher(added)
                                .find())
                .map(it -> "\n" + other.linesOf(it).strip())
                .collect(Collectors.joining());
        int close = endOf(type) - 1;
        Optional<? extends Node> header = unit.getImports().isEmpty()
                ? unit.getPackageDeclaration()
                : unit.getImports().getLast();
        int top = header.map(this::endOf).orElse(text.startsWith("\uFEFF") ? 1 : 0);
        String newline = text.contains("\r\n") ? "\r\n" : "\n";
        return text.substring(0, top)
                + (imports + (header.isEmpty() ? "\n" : "")).replace("\n", newline)
                + text.substring(top, close)
                + added.replace("\n", newline)
                + text.substring(close);
    }

    private int endOf(Node node) {
        return lines.subList(0, range(node).end.line - 1).stream()
                        .mapToInt(String::length)
                        .sum()
                + range(node).end.column;
    }

    private String linesOf(Node node) {
        return String.join("", lines.subList(range(node).begin.line - 1, range(node).end.line));
    }

    private static Range range(Node node) {
        return node.getRange().orElseThrow();
    }
}
