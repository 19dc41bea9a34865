import { Snake } from 'react-pocket-arcade';

export default function Page() {
  return <Snake />;
}
