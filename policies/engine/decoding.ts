// eslint-disable-next-line @typescript-eslint/no-require-imports -- the module's own exports object is what must change
import sdk = require("@pulumi/policy/deserialize");

type Decode = (properties: { toJavaScript(): object }, keepSecrets: boolean) => object;

const decoder = sdk as unknown as { deserializeProperties: Decode };
const decode = decoder.deserializeProperties;

/**
 * The SDK throws on values that it does not expect, such as an empty StringAsset, and that fails
 * the deployment before any policy runs. Undecoded properties serve as well: `Field` takes each
 * wrapped value for unknown.
 */
export function tolerateOddProperties(): void {
    decoder.deserializeProperties = (properties, keepSecrets) => {
        try {
            return decode(properties, keepSecrets);
        } catch {
            return properties.toJavaScript();
        }
    };
}
