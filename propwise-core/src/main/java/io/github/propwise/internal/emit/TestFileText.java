package io.github.propwise.internal.emit;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.Range;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.ImportDeclaration;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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

    /** Empty when the text does not parse, or lacks the class. An enum, record, interface or annotation is none. */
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
                        .filter(it -> it instanceof ClassOrInterfaceDeclaration declared && !declared.isInterface())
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

    /** The other's methods whose names stand for something else here. */
    List<String> namesUsedOtherwise(TestFileText other) {
        return other.type.getMethods().stream()
                .filter(theirs ->
                        type.getMethodsByName(theirs.getNameAsString()).stream().anyMatch(ours -> !ours.equals(theirs)))
                .map(MethodDeclaration::getNameAsString)
                .toList();
    }

    /** A property's name gains its parameter types when its method gets an overload, and it is still the same. */
    boolean hasUnderAnyName(TestFileText other, String name) {
        return other.type.getMethodsByName(name).stream()
                .anyMatch(theirs -> type.getMethods().stream()
                        .anyMatch(ours -> name.startsWith(ours.getNameAsString() + "For")
                                && parameterTypes(ours).equals(parameterTypes(theirs))
                                && ours.getBody().equals(theirs.getBody())));
    }

    private static List<String> parameterTypes(MethodDeclaration method) {
        return method.getParameters().stream()
                .map(it -> it.getType().asString())
                .toList();
    }

    /** This text, with the other's members that it lacks at the end of its class, and the imports that they need. */
    String merge(TestFileText other) {
        String added = missingMembers(other);
        StringBuilder imports = new StringBuilder();
        for (ImportDeclaration wanted : other.unit.getImports()) {
            Pattern use = Pattern.compile("\"(?:[^\"\\\\\\n]|\\\\.)*+\"|//.*|(?<![\\w.])("
                    + Pattern.quote(wanted.getName().getIdentifier()) + ")\\b");
            if (unit.getImports().contains(wanted) || !isIn(use, added)) {
                continue;
            }
            if (isIn(use, text) || importsItsName(wanted)) {
                // An import would change what the name means in the user's code.
                added = use.matcher(added)
                        .replaceAll(found -> Matcher.quoteReplacement(
                                found.group(1) == null || isCovered(wanted)
                                        ? found.group()
                                        : wanted.getNameAsString()));
            } else {
                imports.append('\n').append(other.linesOf(wanted).strip());
            }
        }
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

    private static boolean isIn(Pattern use, String source) {
        return use.matcher(source).results().anyMatch(found -> found.group(1) != null);
    }

    /** Whether an import on demand gives the name the wanted meaning, and no single import takes it away. */
    private boolean isCovered(ImportDeclaration wanted) {
        return unit.getImports().stream()
                        .anyMatch(it -> it.isAsterisk()
                                && wanted.getName()
                                        .getQualifier()
                                        .filter(it.getName()::equals)
                                        .isPresent())
                && !importsItsName(wanted);
    }

    private boolean importsItsName(ImportDeclaration wanted) {
        String name = wanted.getName().getIdentifier();
        return unit.getImports().stream()
                .anyMatch(it -> it.getName().getIdentifier().equals(name));
    }

    /** The tag and the hook that a generated class has go on each new test, so that the user's own stay as they are. */
    private String missingMembers(TestFileText other) {
        String annotations = other.type.getAnnotations().stream()
                .filter(it -> !type.getAnnotations().contains(it))
                .map(it -> other.linesOf(it).indent(4))
                .collect(Collectors.joining());
        Set<String> present = memberNames();
        return other.type.getMembers().stream()
                .filter(it -> !present.contains(nameOf(it)))
                .map(it ->
                        (Stream.of("Property", "Example", "Test").anyMatch(it::isAnnotationPresent) ? annotations : "")
                                + other.linesOf(it))
                .collect(Collectors.joining("\n", "\n", ""));
    }

    private Set<String> memberNames() {
        return type.getMembers().stream().map(TestFileText::nameOf).collect(Collectors.toSet());
    }

    private static String nameOf(BodyDeclaration<?> member) {
        return member instanceof NodeWithSimpleName<?> named ? named.getNameAsString() : "";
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
