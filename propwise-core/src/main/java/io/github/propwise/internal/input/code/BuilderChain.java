package io.github.propwise.internal.input.code;

import com.palantir.javapoet.CodeBlock;
import io.github.propwise.internal.law.Expr;
import io.github.propwise.internal.law.Operation;
import java.util.List;

/** Starts a builder with the first parts, gives each option one of the others, and finishes it. */
public record BuilderChain(Operation start, List<Operation> options, Operation finish) implements Construction {
    @Override
    public Expr write(List<Expr> parts, Block block) {
        return chain(parts, options.size() > 2);
    }

    @Override
    public CodeBlock show(List<Expr> parts) {
        return chain(parts, false).code();
    }

    private Expr chain(List<Expr> parts, boolean stacked) {
        int own = parts.size() - options.size();
        CodeBlock.Builder chain = Invocation.call(start, parts.subList(0, own)).code().toBuilder();
        // With no receiver, a call is the link that follows one.
        Expr none = new Expr(UNTYPED, CodeBlock.of(""));
        String link = stacked ? "\n$>$>$L$<$<" : "$L";
        for (int i = 0; i < options.size(); i++) {
            chain.add(
                    link,
                    Invocation.call(options.get(i), List.of(none, parts.get(own + i)))
                            .code());
        }
        return new Expr(
                finish.result(),
                chain.add(link, finish.call(List.of(none)).code()).build());
    }
}
