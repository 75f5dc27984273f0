package io.github.propwise.internal.input.code;

import com.palantir.javapoet.CodeBlock;
import io.github.propwise.internal.law.Expr;
import io.github.propwise.internal.law.Types;
import io.github.propwise.internal.program.JavaType;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The statements that come before a value's expression, and the names of their variables. */
public final class Block {
    private final CodeBlock.Builder code;
    private final Set<String> taken;
    private final Set<Expr> declared;
    private final @Nullable Expr result;

    private Block(CodeBlock.Builder code, Set<String> taken, Set<Expr> declared, @Nullable Expr result) {
        this.code = code;
        this.taken = taken;
        this.declared = declared;
        this.result = result;
    }

    /** Adds to {@code code}, and keeps clear of the names in use around it. */
    public static Block of(CodeBlock.Builder code, Collection<String> taken) {
        return new Block(code, new HashSet<>(taken), new HashSet<>(), null);
    }

    /** Declares a variable for what {@code value} writes. A construction that needs a variable uses this very one. */
    public Spelling assign(JavaType type, String name, Function<Block, Spelling> value) {
        Expr variable = new Expr(type, CodeBlock.of("$L", name));
        Spelling spelling = value.apply(new Block(code, taken, declared, variable));
        if (!declared.remove(variable)) {
            code.add("$T $L = $L;\n", type.typeName(), name, spelling.value().code());
        }
        return new Spelling(variable, spelling.shown());
    }

    /** The same block, for a part of the value. */
    public Block forPart() {
        return new Block(code, taken, declared, null);
    }

    /** A variable for the value that is being built. */
    Expr variable(JavaType type, Expr value) {
        if (value.type().equals(type) && declared.contains(value)) {
            return value;
        }
        boolean isResult = result != null && result.type().equals(type) && !declared.contains(result);
        Expr variable = isResult ? result : new Expr(type, CodeBlock.of("$L", numbered(Types.variableName(type))));
        code.add("$T $L = $L;\n", type.typeName(), variable.code(), value.code());
        declared.add(variable);
        return variable;
    }

    /** A name that nothing else has. */
    String numbered(String word) {
        int number = 1;
        while (!taken.add(word + number)) {
            number++;
        }
        return word + number;
    }

    void add(String format, Object... arguments) {
        code.add(format, arguments);
    }
}
