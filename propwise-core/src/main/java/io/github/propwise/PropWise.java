package io.github.propwise;

import io.github.propwise.internal.purity.LibraryKnowledge;
import io.github.propwise.internal.report.JsonReport;
import io.github.propwise.internal.run.Driver;
import io.github.propwise.internal.run.Frontend;
import io.github.propwise.internal.run.Goal;
import io.github.propwise.internal.run.Listener;
import io.github.propwise.internal.run.Session;
import io.github.propwise.model.Report;

/**
 * Analyses a Java project, and renders the result.
 *
 * <pre>{@code
 * Options options = Options.forProject(Path.of("."));
 * Report report = PropWise.analyze(options);
 * System.out.println(PropWise.toText(report));
 * }</pre>
 *
 * <p>The methods print nothing, and may be called from several threads for different projects.
 */
public final class PropWise {
    private PropWise() {}

    /**
     * Ranks the methods that deserve a property test, and infers their laws. It never runs the project's code. A
     * project without classes is compiled into {@code target/propwise}.
     *
     * @throws PropWiseException if the project cannot be found or read
     */
    public static Report analyze(Options options) {
        return run(Goal.ANALYZE, options);
    }

    /**
     * Analyses the project, and runs its laws in a forked JVM. This runs the project's code, and is no sandbox.
     *
     * @throws PropWiseException if the project cannot be found or read
     */
    public static Report probe(Options options) {
        return run(Goal.PROBE, options);
    }

    /** The report as the command line prints it, without colour. The wording may change between releases. */
    public static String toText(Report report) {
        return Session.text(report);
    }

    /** The report as {@code report.json} holds it. */
    public static String toJson(Report report) {
        return JsonReport.render(report);
    }

    private static Report run(Goal goal, Options options) {
        return new Driver(options.settings(), Frontend.COMMAND_LINE, new LibraryKnowledge(), Listener.SILENT)
                .run(goal, options.project());
    }
}
