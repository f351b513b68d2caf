import { isDeepStrictEqual } from "node:util";
import { inputsOf, type Fate, type Past } from "../../../policies/changes/fate";
import { Forecast } from "../../../policies/changes/forecast";
import { staysKnownInUpdate, type Properties } from "../../../policies/changes/inputs";
import { withIgnoredChanges } from "../../../policies/changes/ignore-changes";
import { isSecret, mapLeaves } from "../../../policies/changes/secrets";
import { STACK_TYPE, type StoredState } from "../../../policies/changes/states";
import { Field } from "../../../policies/model/field";
import type { Stack } from "../../../policies/model/resource";
import { isUnknownValue, UNKNOWN } from "../../../policies/model/values";
import { plainType } from "../../../policies/providers";
import { answerWithoutState, echoedInputs, STACK_REFERENCE } from "../../sources/program/answers";
import type { Answer, Answerer } from "../../sources/program/run";
import { statesOf, type SavedStack } from "../../sources/state";

/** The program is given neither a secret, even one that the export shows, nor what masks it. */
function withUnknownSecrets(outputs: Properties = {}): Properties {
    return mapLeaves(outputs, (leaf) => (isUnknownValue(leaf) ? UNKNOWN : leaf)) as Properties;
}

const stored = ({ id, outputs }: StoredState): Answer => ({
    id: Field.of(id).text,
    outputs: withUnknownSecrets(outputs),
});

/** An update in place keeps the ID and those outputs that the provider's preview does not give up. */
function updated({ resource }: Fate, before: StoredState, touched: readonly string[]): Answer {
    const { id, outputs } = stored(before);
    const type = plainType(resource.type);
    const kept = Object.entries(outputs).filter(
        ([output]) => staysKnownInUpdate(type, output) && !touched.includes(output),
    );
    const inputs = withIgnoredChanges(inputsOf(resource), withUnknownSecrets(before.inputs), resource.ignoreChanges);
    return { id, outputs: { ...echoedInputs(type, inputs), ...Object.fromEntries(kept) } };
}

function answerFor(fate: Fate): Answer {
    const { resource, before, outcome } = fate;
    // A component in the program has no outputs but those that its own code gives it.
    if (!before || !(resource.custom || resource.remote)) return answerWithoutState(resource);
    if (outcome.kind === "same" || (outcome.kind === "read" && outcome.isSameResource)) return stored(before);
    if (outcome.kind === "update" && resource.custom)
        return updated(fate, before, [...outcome.changed, ...outcome.mayChange]);
    if (outcome.kind !== "uncertain") return answerWithoutState(resource);

    // Whether it is replaced decides whether an ignored input has the program's value or the stored one.
    const sent = withIgnoredChanges(inputsOf(resource), inputsOf(before), resource.ignoreChanges);
    const agreed = Object.entries(answerWithoutState(resource).outputs).filter(([key, value]) =>
        isDeepStrictEqual(sent[key], value),
    );
    return { outputs: Object.fromEntries(agreed) };
}

function stackOutputs(name: string, saved: SavedStack): Answer {
    const root = statesOf(saved, (type) => type === STACK_TYPE).find((state) => !state.delete);
    const outputs = root?.outputs ?? {};
    const secretOutputNames = Object.keys(outputs).filter((key) => isSecret(outputs[key]));
    return { outputs: { name, outputs: withUnknownSecrets(outputs), secretOutputNames } };
}

/** Answers one run of a program as a preview would, from its own state and that of the stacks that it references. */
export function storedAnswers(
    stack: Stack,
    past: Past,
    referenced: (name: string) => Promise<SavedStack | undefined>,
): Answerer {
    const forecast = new Forecast(stack, past);
    return async (resource) => {
        const fate = forecast.add(resource);
        if (resource.type !== STACK_REFERENCE) return answerFor(fate);
        // The outputs that this stack's own state holds for the reference may be long out of date.
        const name = Field.of(resource.inputs).child("name").text ?? Field.of(resource.id).text;
        const saved = name === undefined ? undefined : await referenced(name);
        return name !== undefined && saved ? stackOutputs(name, saved) : answerWithoutState(resource);
    };
}
