package io.github.propwise.internal.input.code;

import com.palantir.javapoet.CodeBlock;
import io.github.propwise.internal.law.Expr;
import io.github.propwise.internal.law.Operation;
import io.github.propwise.internal.program.JavaType;
import java.util.List;

/** An object, and then a call of each setter with one of the last parts. */
public record Setters(JavaType type, Construction start, List<Operation> setters) implements Construction {
    @Override
    public Expr write(List<Expr> parts, Block block) {
        int own = parts.size() - setters.size();
        Expr object = block.variable(type, start.write(parts.subList(0, own), block));
        for (int i = 0; i < setters.size(); i++) {
            block.add(
                    "$L;\n",
                    Invocation.call(setters.get(i), List.of(object, parts.get(own + i)))
                            .code());
        }
        return object;
    }

    @Override
    public CodeBlock show(List<Expr> parts) {
        int own = parts.size() - setters.size();
        CodeBlock.Builder shown = start.show(parts.subList(0, own)).toBuilder();
        for (int i = 0; i < setters.size(); i++) {
            shown.add(".$L($L)", setters.get(i).name(), parts.get(own + i).code());
        }
        return shown.build();
    }
}
