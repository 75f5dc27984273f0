package io.github.propwise.maven;

import io.github.propwise.internal.project.Project;
import io.github.propwise.internal.purity.LibraryKnowledge;
import io.github.propwise.internal.report.Layout;
import io.github.propwise.internal.report.Log;
import io.github.propwise.internal.run.Driver;
import io.github.propwise.internal.run.Failure;
import io.github.propwise.internal.run.Frontend;
import io.github.propwise.internal.run.Goal;
import io.github.propwise.internal.run.Listener;
import io.github.propwise.internal.run.Session;
import io.github.propwise.internal.run.Terminal;
import io.github.propwise.internal.run.Values;
import io.github.propwise.model.Report;
import java.util.Map;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.project.MavenProject;

/** One execution of a goal in one module: the POM in, one call to the core, the build's verdict out. */
record ModuleRun(
        MavenSession session,
        MavenProject project,
        MojoExecution execution,
        Services services,
        Configuration configuration,
        Log log) {

    void compile() {
        new CompileFork(session, project, services).runFor(execution);
    }

    void execute(Goal goal) throws MojoFailureException {
        Reactor reactor = reactor();
        if (isWanted()) {
            Project module = module().describe(configuration, services);
            Session run = coreSession();
            Layout layout = Session.layout(
                    project.getArtifactId(), module().reactorRoot(), Map.of(module.module(), module.encoding()));
            Report report = run.run(goal, module, layout, goal == Goal.ANALYZE || goal == Goal.PROBE);
            if (goal == Goal.GENERATE) {
                Surefire.advice(project).forEach(log::warn);
            }
            reactor.record(project, module, report);
            if (report.status() != Report.Status.OK) {
                throw new MojoFailureException(new Failure(goal, report, Frontend.MAVEN).message());
            }
        }
        if (!reactor.aggregates(project)) {
            arrive(reactor);
        }
    }

    /** Adds this module to the aggregate, and analyses it first unless a goal of this build has. */
    void aggregate() throws MojoFailureException {
        Reactor reactor = reactor();
        if (!reactor.hasResult(project) && !project.hasLifecyclePhase("test-compile")) {
            compile();
        }
        if (!isSkipped()) {
            reactor.request(new MavenModule(session, session.getTopLevelProject()).reportDirectory(configuration));
        }
        if (isWanted() && !reactor.hasResult(project)) {
            Project module = module().describe(configuration, services);
            Session run = coreSession();
            Report report = new Driver(run.settings(), Frontend.MAVEN, run.knowledge(), Listener.SILENT)
                    .run(Goal.ANALYZE, module);
            if (report.status() == Report.Status.ERROR) {
                throw new MojoFailureException(new Failure(Goal.ANALYZE, report, Frontend.MAVEN).message());
            }
            reactor.record(project, module, report);
        }
        arrive(reactor);
    }

    private void arrive(Reactor reactor) {
        reactor.arrive(project).ifPresent(complete -> {
            if (complete.reports().isEmpty()) {
                log.warn("No module has a result to aggregate. Let the modules inherit the execution of aggregate.");
                return;
            }
            Layout layout = Session.layout(
                    session.getTopLevelProject().getArtifactId(), module().reactorRoot(), complete.encodings());
            coreSession().aggregate(complete.reports(), layout, complete.directory());
        });
    }

    private boolean isWanted() {
        configuration.overrides().forEach(log::info);
        if (isSkipped()) {
            log.info("Skipped, as skip is set.");
            return false;
        }
        if (!module().hasJavaSources()) {
            log.info("Skipped, as the module has no main Java sources.");
            return false;
        }
        return true;
    }

    private boolean isSkipped() {
        return Values.isOn(Configuration.SKIP, configuration.text(Configuration.SKIP));
    }

    private Session coreSession() {
        boolean colour = session.getRequest().isInteractiveMode()
                && !"never".equals(session.getUserProperties().getProperty("style.color"))
                && Terminal.wantsColour();
        return new Session(
                configuration.settings(),
                Frontend.MAVEN,
                Reactor.shared(session, LibraryKnowledge.class, LibraryKnowledge::new),
                log,
                colour);
    }

    private MavenModule module() {
        return new MavenModule(session, project);
    }

    private Reactor reactor() {
        return new Reactor(session, execution.getGroupId() + ":" + execution.getArtifactId());
    }
}
