package io.github.propwise.maven;

import io.github.propwise.PropWiseException;
import io.github.propwise.internal.run.Goal;
import java.nio.file.InvalidPathException;
import java.util.List;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** What every goal that reads a module has in common. */
abstract class ModuleMojo extends AbstractMojo {
    /** Skips the goal. */
    @Parameter(property = "propwise.skip", defaultValue = "false")
    private boolean skip;

    /** The encoding of the sources and of generated tests. The default is the compiler's. */
    @Parameter(property = "propwise.encoding")
    private @Nullable String encoding;

    /** Where the reports go, relative to the module. The default is <code>target/propwise</code>. */
    @Parameter(property = "propwise.reportDirectory")
    private @Nullable String reportDirectory;

    /** The classes to report on, as globs over binary class names. The default is all. */
    @Parameter(property = "propwise.includes")
    private @Nullable List<String> includes;

    /** The classes to leave out, as globs over binary class names. */
    @Parameter(property = "propwise.excludes")
    private @Nullable List<String> excludes;

    /** The only source files to report on, relative to the folder that Maven starts in or to a module. */
    @Parameter(property = "propwise.files")
    private @Nullable List<String> files;

    /** A git ref. Only the files changed since its merge base are reported on, uncommitted and new ones included. */
    @Parameter(property = "propwise.changedSince")
    private @Nullable String changedSince;

    /** Packages, classes or methods to take as pure, as globs. */
    @Parameter(property = "propwise.assumePure")
    private @Nullable List<String> assumePure;

    /** Packages, classes or methods to take as impure, as globs. */
    @Parameter(property = "propwise.assumeImpure")
    private @Nullable List<String> assumeImpure;

    /** The score that makes a method a candidate. */
    @Parameter(property = "propwise.minScore", defaultValue = "4")
    private int minScore;

    /** Laws to leave out, each as <code>law:glob</code>. */
    @Parameter(property = "propwise.dismiss")
    private @Nullable List<String> dismiss;

    /** Public static methods that build inputs from simple parameters, each as <code>class#method</code>. */
    @Parameter(property = "propwise.generators")
    private @Nullable List<String> generators;

    /** Prints everything, not only the top. */
    @Parameter(property = "propwise.showAll", defaultValue = "false")
    private boolean showAll;

    /** Globs of methods for which to tell why they got their verdict and score. */
    @Parameter(property = "propwise.explain")
    private @Nullable List<String> explain;

    /** The library of generated tests: <code>jqwik</code> or <code>quicktheories</code>. */
    @Parameter(property = "propwise.library", defaultValue = "jqwik")
    private @Nullable String library;

    /** The inputs for each law. The default is 1000 in a probe and 200 in a generated test. */
    @Parameter(property = "propwise.tries")
    private @Nullable Integer tries;

    /** The seed of the inputs. */
    @Parameter(property = "propwise.seed", defaultValue = "42")
    private long seed;

    /** The most steps to spend on shrinking an input. */
    @Parameter(property = "propwise.shrinkLimit", defaultValue = "1000")
    private int shrinkLimit;

    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    private MavenSession session;

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private MavenProject project;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
    private MojoExecution execution;

    private final Goal goal;
    private final Services services;

    ModuleMojo(Goal goal, Services services) {
        this.goal = goal;
        this.services = services;
    }

    /** Passes on the parameters. A subclass adds its own. */
    void configure(Configuration configuration) {
        configuration
                .with(Configuration.SKIP, skip)
                .with(Configuration.ENCODING, encoding)
                .with(Configuration.REPORT_DIRECTORY, reportDirectory)
                .with("includes", includes)
                .with("excludes", excludes)
                .with("files", files)
                .with("changedSince", changedSince)
                .with("assumePure", assumePure)
                .with("assumeImpure", assumeImpure)
                .with("minScore", minScore)
                .with("dismiss", dismiss)
                .with("generators", generators)
                .with("showAll", showAll)
                .with("explain", explain)
                .with("library", library)
                .with("tries", tries)
                .with("seed", seed)
                .with("shrinkLimit", shrinkLimit);
    }

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        try {
            Configuration configuration = new Configuration(session, project, execution);
            configure(configuration);
            run(new ModuleRun(session, project, execution, services, configuration, new MavenLog(getLog())));
        } catch (PropWiseException | InvalidPathException e) {
            throw new MojoExecutionException(e.getMessage(), e);
        }
    }

    void run(ModuleRun run) throws MojoFailureException {
        if (compiles()) {
            run.compile();
        }
        run.execute(goal);
    }

    /** Whether a direct call compiles the module first. */
    boolean compiles() {
        return true;
    }
}
