/** A mistake in the request, as opposed to one in a scripted model. */
export class BadRequest extends Error {}
