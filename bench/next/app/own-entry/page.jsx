import { Snake } from 'react-pocket-arcade/snake';

export default function Page() {
  return <Snake />;
}
