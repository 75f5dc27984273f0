package io.github.propwise.internal.law;

import com.palantir.javapoet.CodeBlock;
import io.github.propwise.internal.program.JavaType;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Java expression and its type. */
public record Expr(JavaType type, CodeBlock code) {
    private static final Pattern HOLE = Pattern.compile("#(\\d)|\\bjava\\.(?:[a-z]+\\.)+[A-Z]\\w*(?:\\$\\w+)?");

    /** Fills a template, in which {@code #0} is the first argument and JDK classes go by their binary names. */
    public static Expr of(JavaType type, String template, Expr... arguments) {
        return new Expr(
                type, fill(template, Stream.of(arguments).map(Expr::code).toList()));
    }

    public static CodeBlock fill(String template, List<CodeBlock> arguments) {
        CodeBlock.Builder code = CodeBlock.builder();
        Matcher hole = HOLE.matcher(template);
        int end = 0;
        while (hole.find()) {
            code.add("$L", template.substring(end, hole.start()));
            if (hole.group(1) != null) {
                code.add(arguments.get(Integer.parseInt(hole.group(1))));
            } else {
                code.add("$T", JavaType.declared(hole.group()).className());
            }
            end = hole.end();
        }
        return code.add("$L", template.substring(end)).build();
    }
}
