import { createCipheriv, createDecipheriv, createHmac, randomBytes } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { Sealed } from "./call.ts";
import { entryKind } from "./entry-kind.ts";

/** A data key as the ledger holds it: encrypted with age, in base64. `kind` is its id. */
export interface WrappedKey {
  kind: string;
  recipients: string[];
  age: string;
}

export const DATA_KEY = entryKind<WrappedKey>("data_key");

const CIPHER = "aes-256-gcm";
const KEY_BYTES = 32;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/**
 * One writer's random key. age encrypts the key, and the key encrypts each value: a public-key
 * operation for every call would cost more than all the rest of a run.
 */
export class DataKey {
  private constructor(
    readonly wrapped: WrappedKey,
    /** The cipher's key, then the keyed hash's. */
    private readonly secret: Uint8Array,
  ) {}

  static async create(recipients: string[]): Promise<DataKey> {
    const { Encrypter } = await import("age-encryption");
    const encrypter = new Encrypter();
    for (const recipient of recipients) encrypter.addRecipient(recipient);
    const secret = randomBytes(2 * KEY_BYTES);
    const age = Buffer.from(await encrypter.encrypt(secret)).toString("base64");
    return new DataKey({ kind: randomBytes(8).toString("hex"), recipients, age }, secret);
  }

  /** Null if none of the identities is among its recipients. */
  static async unwrap(wrapped: WrappedKey, identities: string[]): Promise<DataKey | null> {
    const { Decrypter } = await import("age-encryption");
    const decrypter = new Decrypter();
    for (const identity of identities) decrypter.addIdentity(identity);
    const secret = await decrypter.decrypt(Buffer.from(wrapped.age, "base64")).catch(() => null);
    return secret && new DataKey(wrapped, secret);
  }

  seal(value: object): Sealed {
    const text = JSON.stringify(value);
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.secret.subarray(0, KEY_BYTES), nonce);
    const data = Buffer.concat([
      nonce,
      cipher.update(deflateRawSync(text)),
      cipher.final(),
      cipher.getAuthTag(),
    ]);
    return { key: this.wrapped.kind, data: data.toString("base64"), hmac: this.#hmac(text) };
  }

  open<Value>(sealed: Sealed): Value {
    const data = Buffer.from(sealed.data, "base64");
    const cipher = createDecipheriv(
      CIPHER,
      this.secret.subarray(0, KEY_BYTES),
      data.subarray(0, NONCE_BYTES),
    );
    cipher.setAuthTag(data.subarray(-TAG_BYTES));
    const packed = Buffer.concat([cipher.update(data.subarray(NONCE_BYTES, -TAG_BYTES)), cipher.final()]);
    return JSON.parse(inflateRawSync(packed).toString());
  }

  #hmac(text: string): string {
    return createHmac("sha256", this.secret.subarray(KEY_BYTES)).update(text).digest("hex");
  }
}
