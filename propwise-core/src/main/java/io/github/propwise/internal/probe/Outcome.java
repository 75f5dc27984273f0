package io.github.propwise.internal.probe;

import com.palantir.javapoet.CodeBlock;
import io.github.propwise.internal.input.Plan;
import io.github.propwise.model.LawReport;
import java.util.List;

/** What probing one law showed. */
public sealed interface Outcome {

    Plan plan();

    /** {@code rejections} are the binary names of the exceptions by which {@code given} refused inputs. */
    record Held(Plan.Ready plan, LawReport.Trial trial, List<String> rejections) implements Outcome {}

    /**
     * An input broke the law.
     *
     * @param why the reason for the verdict
     * @param example the reproducer's statements, for a test to hold as its fixed example
     */
    record Broken(
            Plan.Ready plan,
            LawReport.Trial trial,
            List<String> rejections,
            LawReport.Verdict verdict,
            String why,
            LawReport.Counterexample counterexample,
            CodeBlock example,
            String reproducer)
            implements Outcome {}

    record Inconclusive(Plan.Ready plan, LawReport.Trial trial, List<String> rejections, String reason)
            implements Outcome {}

    /** {@code unsafe} tells a law that was refused for its effects from one that could not be built or compiled. */
    record NotRun(Plan plan, boolean unsafe, String reason) implements Outcome {}
}
